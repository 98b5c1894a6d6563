# Made by azar pack generate. Edit sources/, or override an entry in authored/.
- id: "feed-the-cat"
  title: "Feed the Cat"
  giver: "marta"
  island: "driftwood-cove"
  objectives:
  - "catch 3 fish"
  rewards:
  - "30 coins"
  offer: "The note says feed the cat, so we'll start there. Three fish. He counts."
  thanks: "He's had two and is sitting on the third. That's as near to thanks as he gets."
- id: "ask-around"
  title: "Ask Around"
  giver: "marta"
  island: "driftwood-cove"
  prerequisites:
  - "feed-the-cat"
  objectives:
  - "talk to tomas"
  - "talk to odile"
  - "talk to pip"
  rewards:
  - "40 coins"
  - "10 shrimp"
  offer: "Nobody leaves this cove unseen. Ask Tomas, ask Odile, and ask the child, who misses nothing."
  thanks: "So she took a boat, a week's bread and the spare wick. That's no whim. That's a plan."
- id: "soup-of-the-day"
  title: "Soup of the Day"
  giver: "odile"
  island: "driftwood-cove"
  prerequisites:
  - "feed-the-cat"
  objectives:
  - "catch 4 mackerel"
  - "catch 2 flounder"
  rewards:
  - "80 coins"
  offer: "The board says fish soup, and so far it's a rumour. Four mackerel and two flounder would make it true."
  thanks: "Sit. First bowl's yours. Your grandmother took hers standing, like a heron."
- id: "pips-wager"
  title: "Pip's Wager"
  giver: "pip"
  island: "driftwood-cove"
  prerequisites:
  - "feed-the-cat"
  objectives:
  - "catch 1 fish over 4 kg"
  rewards:
  - "20 coins"
  - "1 lucky-button"
  offer: "I bet Tomas you could catch something heavier than my boots. With the water in, they're four kilos."
  thanks: "I won a whole button! You can have it. I only wanted to be right."
- id: "glue-and-patience"
  title: "Glue and Patience"
  giver: "tomas"
  island: "driftwood-cove"
  prerequisites:
  - "ask-around"
  objectives:
  - "catch 15 fish"
  rewards:
  - "90 coins"
  offer: "She took my good boat. I can patch the bad one, but I need glue, and glue is fish. Fifteen of them."
  thanks: "Don't stand downwind of the pot."
- id: "what-the-bay-keeps"
  title: "What the Bay Keeps"
  giver: "pip"
  island: "driftwood-cove"
  prerequisites:
  - "ask-around"
  objectives:
  - "deliver 1 brass-compass to pip"
  rewards:
  - "120 coins"
  offer: "Your gran paid me for compasses out of the bay. She wanted two, and I only found one. Can you get the other?"
  thanks: "Now put it next to mine. See? They point at each other! She saw that and sat right down on the sand."
- id: "the-inspectors-lunch"
  title: "The Inspector's Lunch"
  giver: "odile"
  island: "driftwood-cove"
  prerequisites:
  - "soup-of-the-day"
  objectives:
  - "catch 2 rare"
  rewards:
  - "150 coins"
  - "10 shrimp"
  offer: "The Inspector of Lights comes once a year to write 'dark' in a book. Two fine fish and he may write it smaller."
  thanks: "He had seconds. He wrote 'resting'."
- id: "a-skin-for-sanding"
  title: "A Skin for Sanding"
  giver: "tomas"
  island: "driftwood-cove"
  prerequisites:
  - "glue-and-patience"
  objectives:
  - "catch 1 epic"
  rewards:
  - "200 coins"
  offer: "The hull wants smoothing, and nothing does it like the hide of a ray or a shark. Something big and cross."
  thanks: "Feel that. She'd slide uphill."
- id: "oil-for-the-lamp"
  title: "Oil for the Lamp"
  giver: "marta"
  island: "driftwood-cove"
  prerequisites:
  - "ask-around"
  objectives:
  - "catch 8 sardine"
  rewards:
  - "100 coins"
  offer: "There's a second page to the note. I hid it, being a coward. It says: light my lamp. That takes sardine oil."
  thanks: "Eleven years, and the can still had her thumbprint on it."
- id: "cove-lamp"
  title: "The First Lamp"
  giver: "marta"
  island: "driftwood-cove"
  prerequisites:
  - "oil-for-the-lamp"
  - "what-the-bay-keeps"
  objectives:
  - "deliver 1 lamp-key to tomas"
  - "talk to bosun"
  rewards:
  - "150 coins"
  offer: "The tower door has rusted shut. Take Tomas the key, and explain matters to the cat, who sleeps on the step."
  thanks: "There. I'd forgotten it turns the whole harbour the colour of toast."
- id: "sea-trials"
  title: "Sea Trials"
  giver: "tomas"
  island: "driftwood-cove"
  prerequisites:
  - "cove-lamp"
  - "a-skin-for-sanding"
  objectives:
  - "catch 3 sea-bass"
  rewards:
  - "100 coins"
  offer: "Take the skiff out past the bar, where the bass are. Come back with three, and with the skiff."
  thanks: "She floats. Keep the lamp dead astern and you'll raise Coral Crown by supper."
- id: "the-south-mail"
  title: "The South Mail"
  giver: "marta"
  island: "coral-crown"
  prerequisites:
  - "sea-trials"
  objectives:
  - "visit coral-crown"
  - "deliver 1 mailbag to bas"
  rewards:
  - "120 coins"
  offer: "As you're going south, take Bas the mail. It's only since April."
  thanks: "He signed for it? He must be ill."
- id: "a-census"
  title: "A Census"
  giver: "okoro"
  island: "coral-crown"
  objectives:
  - "catch 3 parrotfish"
  - "catch 3 lionfish"
  rewards:
  - "180 coins"
  offer: "I am counting the reef. It won't hold still. Bring me three parrotfish and three lionfish, and I'll extrapolate."
  thanks: "Fewer every year since the lamps went out. The shoals used to steer by them, you know. So did I."
- id: "return-to-sender"
  title: "Return to Sender"
  giver: "bas"
  island: "coral-crown"
  prerequisites:
  - "the-south-mail"
  objectives:
  - "deliver 1 unopened-letter to anselm"
  rewards:
  - "100 coins"
  offer: "Every year your grandmother writes to Anselm at the light, and every year he sends it back. You try."
  thanks: "He kept it? Then I've nothing to do on the ninth of March."
- id: "clear-the-beds"
  title: "Clear the Beds"
  giver: "luz"
  island: "coral-crown"
  objectives:
  - "catch 1 moray-eel"
  rewards:
  - "220 coins"
  - "10 squid"
  offer: "There's a moray in my oyster bed who thinks it's his oyster bed."
  thanks: "Put him back on the far side. He can be someone else's landlord."
- id: "a-table-for-two"
  title: "A Table for Two"
  giver: "anselm"
  island: "coral-crown"
  prerequisites:
  - "return-to-sender"
  objectives:
  - "catch 2 coral-trout"
  rewards:
  - "200 coins"
  offer: "She writes that I should ask my daughter to dinner. She has written it eleven times. Luz likes coral trout."
  thanks: "She came. We discussed the trout at length. It was a start."
- id: "the-birthday-pearl"
  title: "The Birthday Pearl"
  giver: "anselm"
  island: "coral-crown"
  prerequisites:
  - "a-table-for-two"
  objectives:
  - "deliver 1 black-pearl to luz"
  rewards:
  - "400 coins"
  offer: "I have never once kept my grandson's birthday. You'll have worked out which night it is. Find Luz a pearl for him."
  thanks: "I left the lamp for twenty minutes to hear him cry his first. And the Petrel went by in the dark. There. Said."
- id: "weights-and-measures"
  title: "Weights and Measures"
  giver: "okoro"
  island: "coral-crown"
  prerequisites:
  - "a-census"
  objectives:
  - "catch 1 fish over 30 kg"
  rewards:
  - "300 coins"
  offer: "My rival at the Institute says nothing over thirty kilos is left here. I should like to post him one."
  thanks: "I'll send a tracing. Bas was firm about the fish."
- id: "stamp-money"
  title: "Stamp Money"
  giver: "bas"
  island: "coral-crown"
  prerequisites:
  - "the-south-mail"
  objectives:
  - "catch 30 fish"
  rewards:
  - "200 coins"
  - "10 squid"
  offer: "The post office has been paid in fish since the ferry stopped, and I'm thirty short on the quarter."
  thanks: "Balanced. I dread the audit."
- id: "needle-and-needle"
  title: "Needle and Needle"
  giver: "okoro"
  island: "coral-crown"
  prerequisites:
  - "a-census"
  - "return-to-sender"
  objectives:
  - "talk to pip"
  - "deliver 1 lab-notes to marta"
  rewards:
  - "250 coins"
  offer: "Inés asked me how far one magnet can pull another. I have the answer now. Check it with that child, and file it with Marta."
  thanks: "One compass moves another by a hair. Four hundred in a crate would move it by a coastline. Why did she want to know?"
- id: "polish"
  title: "Polish"
  giver: "luz"
  island: "coral-crown"
  prerequisites:
  - "clear-the-beds"
  objectives:
  - "catch 4 triggerfish"
  rewards:
  - "220 coins"
  offer: "If Father ever climbs those stairs again, the lens will need cleaning. Triggerfish skin does it. I'm only saying."
  thanks: "I went up and did it myself. There wasn't a speck on it. He's been polishing it all along."
- id: "coral-lamp"
  title: "The Second Lamp"
  giver: "anselm"
  island: "coral-crown"
  prerequisites:
  - "the-birthday-pearl"
  - "polish"
  objectives:
  - "catch 12 uncommon"
  - "talk to luz"
  rewards:
  - "500 coins"
  offer: "The boy wants to see it lit, and I've no answer to that. I need good oil, and his mother's leave to keep him up."
  thanks: "He struck the match himself. Inés went east, to Ember Atoll. Go gently with Sefa. She is angrier than I was."
- id: "smoke-signals"
  title: "Smoke Signals"
  giver: "dunn"
  island: "ember-atoll"
  objectives:
  - "catch 5 skipjack"
  rewards:
  - "300 coins"
  offer: "I run the only smokehouse with a volcano for a stove. All I lack is something to put in it. Five skipjack."
  thanks: "Ready in an hour. Or in a second, if she hiccups."
- id: "the-shut-door"
  title: "The Shut Door"
  giver: "yara"
  island: "ember-atoll"
  objectives:
  - "talk to sefa"
  rewards:
  - "150 coins"
  offer: "Nobody's knocked at the lighthouse since your grandmother. Go and be shouted at. It does Sefa good."
  thanks: "Only the one bucket? She likes you."
- id: "taking-her-pulse"
  title: "Taking Her Pulse"
  giver: "yara"
  island: "ember-atoll"
  prerequisites:
  - "the-shut-door"
  objectives:
  - "catch 2 lava-eel"
  rewards:
  - "400 coins"
  - "10 glow-grub"
  offer: "When the mountain's restless the lava eels turn pale. Catch me two. I've a colour chart and a packed bag."
  thanks: "A healthy scarlet. I'll unpack the bag, except for the sandwiches."
- id: "ash-for-glass"
  title: "Ash for Glass"
  giver: "corin"
  island: "ember-atoll"
  prerequisites:
  - "the-shut-door"
  objectives:
  - "catch 12 ash-minnow"
  rewards:
  - "300 coins"
  offer: "Sefa put a boathook through her own lens. I've wanted to make another for years. Burnt minnow is the secret of clear glass."
  thanks: "Don't tell anyone. They think it's talent."
- id: "the-debt"
  title: "The Debt"
  giver: "sefa"
  island: "ember-atoll"
  prerequisites:
  - "the-shut-door"
  objectives:
  - "catch 40 fish"
  rewards:
  - "100 coins"
  offer: "You want to help? I owe Dunn forty fish. I've owed them so long that they've had grandchildren."
  thanks: "That winter I sold him half my lamp oil, to eat. So I ran the wick low. On that night. Now you know what forty fish weigh."
- id: "dunns-half"
  title: "Dunn's Half"
  giver: "dunn"
  island: "ember-atoll"
  prerequisites:
  - "the-debt"
  - "smoke-signals"
  objectives:
  - "deliver 1 oil-cask to sefa"
  rewards:
  - "350 coins"
  offer: "It's her oil. I never burned a drop. I couldn't, after. Eleven years I've been working out how to carry it forty yards."
  thanks: "What did she say? Nothing? Oh, that's good. That's very good."
- id: "a-true-edge"
  title: "A True Edge"
  giver: "corin"
  island: "ember-atoll"
  prerequisites:
  - "ash-for-glass"
  objectives:
  - "deliver 1 obsidian-idol to corin"
  rewards:
  - "600 coins"
  offer: "The old divers threw little obsidian gods in the lagoon for luck. Nothing grinds a lens so well. I do ask them first."
  thanks: "He's lost his nose, but he'll be seen for twenty miles. I think he'd take that."
- id: "the-long-table"
  title: "The Long Table"
  giver: "dunn"
  island: "ember-atoll"
  prerequisites:
  - "dunns-half"
  objectives:
  - "catch 2 yellowfin-tuna"
  - "catch 4 mahi-mahi"
  rewards:
  - "500 coins"
  - "10 glow-grub"
  offer: "I'm giving a supper, for no reason, with one more chair than usual. Two tuna and four mahi-mahi."
  thanks: "She sat in it. She said it wobbled."
- id: "keeper-to-keeper"
  title: "Keeper to Keeper"
  giver: "sefa"
  island: "ember-atoll"
  prerequisites:
  - "the-debt"
  objectives:
  - "talk to anselm"
  rewards:
  - "400 coins"
  offer: "Inés told me Anselm's lamp was out that night too. I called her a liar. Go and ask him, and watch his face."
  thanks: "Both of us. And each sat looking at the other's dark tower, thinking it was a reproach."
- id: "sails-for-the-north"
  title: "Sails for the North"
  giver: "yara"
  island: "ember-atoll"
  prerequisites:
  - "taking-her-pulse"
  objectives:
  - "catch 3 epic"
  rewards:
  - "700 coins"
  offer: "You'll not reach Frostfall under that rag. The chandler takes big fish in trade. Three, with swords on if possible."
  thanks: "Real canvas. It hardly smells of fish at all."
- id: "ember-lamp"
  title: "The Third Lamp"
  giver: "sefa"
  island: "ember-atoll"
  prerequisites:
  - "a-true-edge"
  - "dunns-half"
  - "keeper-to-keeper"
  objectives:
  - "talk to corin"
  - "catch 6 rare"
  rewards:
  - "900 coins"
  offer: "Tell Corin he can bring his wretched lens. And get me oil enough. I will never run a wick low again."
  thanks: "Full height. Let them see it on the moon. She went north, to find the Petrel's captain. She should have been back by June."
- id: "thin-ice"
  title: "Thin Ice"
  giver: "eli"
  island: "frostfall"
  objectives:
  - "catch 12 herring"
  rewards:
  - "400 coins"
  offer: "Looking for the old woman? She's in the ice house, with a broken ankle and opinions. Take her some herring. It's my turn and I'm tired."
  thanks: "Go on in. She's had the ankle mended since August, mind. I don't know what's keeping her."
- id: "winter-stores"
  title: "Winter Stores"
  giver: "eli"
  island: "frostfall"
  prerequisites:
  - "thin-ice"
  objectives:
  - "catch 5 haddock"
  - "catch 2 king-salmon"
  rewards:
  - "700 coins"
  - "10 star-lure"
  offer: "There were three of us to feed and now there are five. Haddock for weekdays, salmon for morale."
  thanks: "That's us till the thaw, if nobody else's family turns up."
- id: "the-youngest-keeper"
  title: "The Youngest Keeper"
  giver: "sunniva"
  island: "frostfall"
  prerequisites:
  - "thin-ice"
  objectives:
  - "catch 2 glass-icefish"
  rewards:
  - "600 coins"
  offer: "Icefish blood never freezes. Wipe it on a pane and the frost can't take. I found that out a year too late."
  thanks: "I was fifteen. Father was ill, and I let the glass ice over. I've tried two hundred things since. This one works."
- id: "the-door-of-the-sea"
  title: "The Door of the Sea"
  giver: "eli"
  island: "frostfall"
  prerequisites:
  - "winter-stores"
  objectives:
  - "catch 1 halibut over 60 kg"
  rewards:
  - "1200 coins"
  offer: "My grandfather caught a halibut so big they used it as a door. I've been called a liar long enough. Sixty kilos would do."
  thanks: "I'll fetch the hinges. No, you're right. We'll eat it."
