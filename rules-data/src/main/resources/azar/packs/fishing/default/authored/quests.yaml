# The last act. An entry here with the id of a generated quest would replace it.
- id: found
  title: Found
  giver: eli
  island: frostfall
  prerequisites: [thin-ice]
  objectives: [talk to ines, talk to aksel]
  rewards: [300 coins]
  offer: She and the captain had one long talk in June, and haven't had a short one since. See what you make of them.
  thanks: Two people sitting on one secret. No wonder the ice is thin.
- id: the-petrels-bell
  title: The Petrel's Bell
  giver: aksel
  island: frostfall
  prerequisites: [found]
  objectives: [deliver 1 frozen-bell to aksel]
  rewards: [1000 coins]
  offer: The current brought her bell north, as it did me. I hear it under the ice. Fetch it up and I'll tell you the rest.
  thanks: He rang this until the last boat was clear, so we'd know where the rocks were. You should have that first, before the log.
- id: the-log
  title: The Log
  giver: aksel
  island: frostfall
  prerequisites: [the-petrels-bell]
  objectives: [deliver 1 ships-log to ines]
  rewards: [500 coins]
  offer: She read it once and gave it back. Take it to her again. It may weigh less with two.
  thanks: I told the inquiry the log was lost. I thought I was sparing one widow. I never thought about the keepers.
- id: an-evenings-fishing
  title: An Evening's Fishing
  giver: ines
  island: frostfall
  prerequisites: [the-log]
  objectives: [catch 25 fish, catch 1 opah]
  rewards: [10 star-lure]
  offer: I can't decide anything indoors. Fish with me. He always wanted to see an opah; we'll stop when we have.
  thanks: Like a sunrise with fins. He'd have told them himself, you know. He'd have rowed round that same night, apologising.
- id: tell-the-keepers
  title: Tell the Keepers
  giver: ines
  island: frostfall
  prerequisites: [an-evenings-fishing, the-youngest-keeper]
  objectives: [deliver 1 log-page to sunniva, deliver 1 log-page to sefa, deliver 1 log-page to anselm]
  rewards: [1500 coins]
  offer: I've copied the page three times. I left in the crate, and I left in the bell. They're to read both.
  thanks: And not one of them said a word against him? No. Well. I might have known that in June.
- id: frost-lamp
  title: The Fourth Lamp
  giver: sunniva
  island: frostfall
  prerequisites: [tell-the-keepers]
  objectives: [catch 10 rare, talk to ines]
  rewards: [2000 coins, 1 spare-wick]
  offer: I have clear glass and no excuse. I need oil, and a wick. I believe your grandmother has been carrying one since April.
  thanks: There's Sefa. There's Anselm. And that small one, very far down, is yours. Look at the water. Are those herring?
- id: the-way-home
  title: The Way Home
  giver: ines
  island: frostfall
  prerequisites:
    [frost-lamp, the-door-of-the-sea, the-long-table, weights-and-measures, stamp-money, needle-and-needle,
     the-inspectors-lunch, pips-wager]
  objectives: [visit driftwood-cove, catch 3 fish at driftwood-cove, talk to bosun]
  rewards: [3000 coins]
  offer: Go ahead and see if the way's clear. Then come back for me; I've sunk Tomas's boat. And feed the cat.
  thanks: Lamp to lamp, all the way, with the herring going ahead of us. You steer. I want to look at them.
