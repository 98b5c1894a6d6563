# The campaign. docs/games/story.md explains the keys, and docs/games/scripts.md the conditions and effects.
# In a line, {17} is the name of rival 17 in whichever cards the pack has. Someone who is met again as a stronger rival
# keeps their first name in the lines: {2} is also 20, {3} is 19, {7} is 32 and 36, and {8} is 35.
# Every scene and flag of version 1 is here under the same id, so that its saves go on.
start: bedroom
stages:
  - {from: bedroom, name: "Stage 1: Egypt"}
  - {from: shop-1, name: "Stage 2: The Tournament"}
  - {from: homecoming, name: "Stage 3: Egypt Again"}
  - {from: egypt, name: "Stage 4: The Five Shrines", when: shrines-open}
  - {from: kidnap, name: "Stage 5: The Labyrinth"}
  - {from: sea-gate, name: "Stage 4: The Five Shrines"}
  - {from: last-shop, name: "Stage 6: The Vast Shrine"}
  - {from: ruins, name: "Stage 7: The Forbidden Ruins"}
  - {from: epilogue, name: "Epilogue"}
scenes:
  # Stage 1: Egypt
  - id: bedroom
    lines:
      - "It is the ninth day of lessons on the grain tax. Through the window you can hear cards being shuffled."
      - "{1}: I taught your father in this room, Highness. He also thought I couldn't see the rope."
    choices:
      - {id: leave, text: Slip out to the city, to: city}
      - {id: listen, text: Keep listening, to: lecture}
  - id: lecture
    lines:
      - "{1}: When the river rises sixteen cubits, we tax the barley. At twelve we tax the boats. At eight, what do we do?"
      - "{1}: We open the granaries. It's the only part that matters, so I shall go through it again."
    choices:
      - {id: leave, text: Slip out to the city, to: city}
      - {id: listen, text: Keep listening, to: lecture}
  - id: city
    lines: ["The city smells of bread and river mud. Everyone is politely not recognising you."]
    choices:
      - {id: palace, text: The palace, to: palace}
      - {id: shop, text: The card shop, to: city-shop}
      - {id: duel-ground, text: The duel ground, to: duel-ground}
      - {id: plaza, text: The plaza, to: plaza}
      - {id: shrine, text: The shrine, to: city-shrine}
  - id: palace
    lines: ["{1}: I finished the lesson without you. The chair did well. Sit down, and show me what you study instead."]
    duel: {rival: 1, music: friendly, won: palace-won}
    choices: [{id: leave, text: Leave, to: city}]
  - id: palace-won
    lines: ["{1}: So you can count, when it's monsters. Don't tell anyone that I enjoyed that."]
    next: city
  - id: city-shop
    lines: ["The shopkeeper blows the dust off a box, and it settles on the next one."]
    shop: true
    choices: [{id: leave, text: Back to the city, to: city}]
  - id: plaza
    lines: ["Men on ladders are seeing to the festival garlands. The mages have ordered black ones this year."]
    next: city
  - id: city-shrine
    lines: ["The shrine is barred from inside. What you took for chanting is somebody counting spears."]
    next: city
  - id: duel-ground
    lines: ["Six stone tables stand in the shade of the wall. The players move round with the shade."]
    choices:
      - {id: friend, text: "Talk to {2}", to: friend}
      - {id: villager-1, text: "Talk to {4}", to: villager-1}
      - {id: villager-2, text: "Talk to {5}", to: villager-2}
      - {id: villager-3, text: "Talk to {6}", to: villager-3, when: not festival}
      - {id: hothead, text: "Talk to {3}", to: hothead, when: festival}
      - {id: prodigy, text: "Wait for {7}", to: prodigy, when: festival}
      - {id: leave, text: Leave, to: way-out}
  - id: friend
    lines: ["{2}: You've got palace on your sandals. Sit there, it's your seat. I don't let princes win."]
    duel: {rival: 2, music: friendly, won: friend-won}
    choices: [{id: decline, text: Not now, to: duel-ground}]
  - id: friend-won
    lines: ["{2}: You touch your ear when you draw something good. I knew, and it didn't help."]
    next: duel-ground
  - id: villager-1
    lines: ["{4}: I gave a goat for this deck. My family would like to see it win something."]
    duel: {rival: 4, music: friendly, won: villager-1-won}
    choices: [{id: decline, text: Not now, to: duel-ground}]
  - id: villager-1-won
    lines: ["{4}: It wasn't a very good goat."]
    next: duel-ground
  - id: villager-2
    lines: ["{5}: I played your grandfather at this table. He cheated, so we gave him a tomb with a draught."]
    duel: {rival: 5, music: friendly, won: villager-2-won}
    choices: [{id: decline, text: Not now, to: duel-ground}]
  - id: villager-2-won
    lines: ["{5}: Fairly won. You must get that from your mother."]
    next: duel-ground
  - id: villager-3
    lines: ["{6}: One game in every town, that's my vow. My boat goes when the festival starts, so it's now or not at all."]
    duel: {rival: 6, music: friendly, won: villager-3-won}
    choices: [{id: decline, text: Not now, to: duel-ground}]
  - id: villager-3-won
    lines: ["{6}: Thank you. Here's something for it: five shrines I've passed, and all five were buying rope and lamp oil."]
    next: duel-ground
  - id: way-out
    next: [city if festival, festival]
  - id: festival
    lines:
      - "Drums. {2} takes your sleeve and tows you to the plaza, where the mages are going by, four abreast and in step."
      - "{2}: Since when do priests march?"
      - "By the fountain {3} is losing, loudly, to someone who hasn't troubled to sit down. This is {7}, whom {8} took off the street and taught everything."
      - "{7}: Is that the best you have here? No, you're looking at me as if it weren't. The duel ground, then. I'm busy tonight."
    effects: set festival
    next: city
  - id: hothead
    lines: ["{3}: I had him. I was nine or ten turns from having him. Come on, I'll warm you up."]
    duel: {rival: 3, music: friendly, won: hothead-won}
    choices: [{id: decline, text: Not now, to: duel-ground}]
  - id: hothead-won
    lines: ["{3}: Good. That's everything not to do. I hope you were watching."]
    next: duel-ground
  - id: prodigy
    lines:
      - "{7} arrives with two servants. One of them is there to carry the deck."
      - "{7}: You were born with everything, and I was found in a basket. Let's see which is the better training."
    duel: {rival: 7, music: rival, won: prodigy-won}
  - id: prodigy-won
    lines: ["{7}: Nobody has done that before. I'll remember it. Sleep with your sandals on, prince."]
    next: night
  - id: night
    lines:
      - "{1} sends you to bed without a lecture, which worries you. At midnight a guard falls through the door: {8} has the gates."
      - "{7}: My master has six of the Millennium Items and wants the Puzzle. I'm to search this corridor. I shall start at the far end."
      - "{1} comes along the wall, one hand pressed to a dark stain. The other holds the Puzzle."
      - "{1}: It's only ink. Take this, Highness, and use your rope."
    next: usurper
  - id: usurper
    lines:
      - "{8} is waiting at the window, and the lamps have all gone out."
      - "{8}: Thirty years I ran this kingdom while your family waved at it. You can't win here, boy. Lose, and be done."
    duel: {rival: 8, terrain: dark, music: usurper, won: usurper-rises, lost: cornered}
  - id: usurper-rises
    lines: ["{8}: Well played. It changes nothing. I have six Items and all night, and we shall play until you lose."]
    next: usurper
  - id: cornered
    lines:
      - "{8}: There. The Puzzle, please. It's no use to anyone unless it's whole."
      - "{1}: You heard him, Highness. For once in your life, pay attention."
    effects: unlock 8
    choices: [{id: shatter, text: Shatter the Puzzle, to: sealed}]
  - id: sealed
    lines:
      - "Gold skitters over the floor. {1} says one long word, and shuts you both inside the pieces."
      - "A thousand years go by. You get through the whole of the grain tax."
      - "Then a schoolboy who should be doing his homework fits the last piece. You are the schoolboy now. You have a tournament on Saturday, and the feeling that someone is reading over your shoulder."
    effects: set items 1
    next: shop-1

  # Stage 2: the tournament
  - id: shop-1
    lines: ["The card shop has the draw taped to its till. First qualifier: {9}. Someone has written \"sorry\" beside it."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-1}]
  - id: round-1
    lines: ["{9}: People tell me there's a side of this game where you think. I play the big one and see what's left."]
    duel: {rival: 9, music: qualifiers, won: round-1-won}
  - id: round-1-won
    lines: ["{9}: So that's how they felt when the rock came down."]
    next: shop-2
  - id: shop-2
    lines: ["Second qualifier: {10}. The shopkeeper advises against shaking hands; there is usually something in the sleeve."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-2}]
  - id: round-2
    lines: ["{10}: There are a billion insects for every one of you. I've only brought forty. Do take your time."]
    duel: {rival: 10, music: qualifiers, won: round-2-won}
  - id: round-2-won
    lines: ["{10}: You trod on it. Three months I spent on that web, and you didn't even look down."]
    next: shop-3
  - id: shop-3
    lines: ["Third qualifier: {11}. The shop has sold out of the postcards."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-3}]
  - id: round-3
    lines: ["{11}: I've a taxi waiting, dear, and I told him to leave the engine on."]
    duel: {rival: 11, music: qualifiers, won: round-3-won}
  - id: round-3-won
    lines: ["{11}: That cost me a fortune on the meter, and I don't grudge it. Who's the other one, who looks out when you draw?"]
    next: shop-4
  - id: shop-4
    lines: ["Last qualifier: {12}. The judges have counted that deck three times and got three answers."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-4}]
  - id: round-4
    lines: ["{12}: I've been thrown out of better tournaments than this, kid. Cut the deck. No, not there."]
    duel: {rival: 12, music: qualifiers, won: round-4-won}
  - id: round-4-won
    lines: ["{12}: I dealt you that hand myself. There was nothing in it!"]
    next: blank-cards
  - id: blank-cards
    lines:
      - "A stranger is waiting by the fire exit, with a gold key and no shadow to speak of."
      - "{13}: You have a lodger. It's time you met."
      - "The key turns somewhere behind your eyes. In a stone room sits a boy with your face, who has plainly been in lessons for a very long time."
      - "The prince: Six Items, and the finalists have them all. Take these six blank cards and fill them. I left some people in trouble."
    effects: set blank-cards 6
    next: shop-5
  - id: shop-5
    lines: ["The finals are posted, and the first name is {13}. Nobody remembers taking the entry form."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-5}]
  - id: round-5
    lines: ["{13}: I hold the Key and the Scales. The one has let me in. Now I should like to weigh what I found."]
    duel: {rival: 13, music: finals, won: prize-5}
  - id: prize-5
    lines:
      - "{13}: Two hearts, and together still lighter than the feather. Take both. I have been standing at this door for a long time."
      - "The Key and the Scales sink into two blank cards. Four are left."
    effects: [add items 2, add blank-cards -2]
    next: shop-6
  - id: shop-6
    lines: ["Second final: {14}, who came in earlier. The shop's cat is still on top of the cupboard."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-6}]
  - id: round-6
    lines: ["{14}: You share yours? How modern. The boy who owns this body has been asleep since March."]
    duel: {rival: 14, music: finals, won: prize-6}
  - id: prize-6
    lines:
      - "{14}: Keep the Ring, then. It always finds its way... Sorry, is this the chess club?"
      - "The Ring sinks into a blank card. Three are left."
    effects: [add items 1, add blank-cards -1]
    next: shop-7
  - id: shop-7
    lines: ["Third final: {15}, who has sent round a note of condolence, listing your deck."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-7}]
  - id: round-7
    lines: ["{15}: Lay them face down by all means, dear boy. I like to see the old customs kept up."]
    duel: {rival: 15, music: finals, won: prize-7}
  - id: prize-7
    lines:
      - "{15}: I saw every card, and I was still surprised. Do you know, I'd forgotten that it was pleasant?"
      - "The Eye sinks into a blank card. Two are left."
    effects: [add items 1, add blank-cards -1]
    next: shop-8
  - id: shop-8
    lines: ["Fourth final: {16}, from the museum, who filled in the result sheet last week and sealed it."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-8}]
  - id: round-8
    lines: ["{16}: The Necklace shows me what will happen. I haven't enjoyed a book in years. Please try to be wrong."]
    duel: {rival: 16, music: finals, won: prize-8}
  - id: prize-8
    lines:
      - "{16}: That isn't what's in the envelope. Tell your prince that there's a wall in my museum with his face chiselled off. I'd like it mended."
      - "The Necklace sinks into a blank card. One is left."
    effects: [add items 1, add blank-cards -1]
    next: shop-9
  - id: shop-9
    lines: ["The last final: {17}, who owns the arena, the trophy and, since this morning, the shop."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-9}]
  - id: round-9
    lines:
      - "You have never met, but the prince knows that face. He last saw it in a corridor."
      - "{17}: All my life I've dreamt that I lost a game at a stone table. I built this place to find out who to."
    duel: {rival: 17, music: finals, won: prize-9}
  - id: prize-9
    lines:
      - "{17}: That's the move. That's the very move. Take the Rod; it came with the family. And don't turn your back on whoever I was."
      - "The Rod sinks into the last card. The prince thanks you, and reminds you about the homework."
    effects: [add items 1, add blank-cards -1]
    next: homecoming

  # Stage 3: Egypt again
  - id: homecoming
    lines:
      - "Seven Items open the way, but only the Puzzle comes through it. You are the prince again, on a cold floor, a year after you left."
      - "{1}: Attend. {8} rules from the Vast Shrine. Five High Mages keep an Item each. What he wants them for is in the Forbidden Ruins. Repeat that."
      - "You repeat it, word for word."
      - "{1}: Good heavens. Well, that's the end of the course. It wasn't ink, Highness."
    effects: set items 1
    next: egypt
  - id: egypt
    lines: ["The river stands at eight cubits, and the granaries are locked. The roads are empty."]
    choices:
      - {id: valley, text: "King's Valley", to: valley}
      - {id: metropolis, text: The Metropolis, to: metropolis}
      - {id: sea, text: The sea shrine, to: sea-gate, when: shrines-open and not sea}
      - {id: forest, text: The forest shrine, to: forest-gate, when: shrines-open and not forest}
      - {id: mountain, text: The mountain shrine, to: mountain-gate, when: shrines-open and not mountain}
      - {id: desert, text: The desert shrine, to: desert-gate, when: shrines-open and not desert}
      - {id: meadow, text: The meadow shrine, to: meadow-gate, when: shrines-open and not meadow}
      - {id: vast-shrine, text: The Vast Shrine, to: last-shop, when: shrines = 5}
  - id: valley
    lines:
      - "Sadin, who keeps the tombs, is sweeping the step of one with your name on it."
      - "Sadin: No hurry, Highness. I can read any map of the old places, if it's brought to me. Your father kept his at the palace."
    choices:
      - {id: give-map, text: Give Sadin the map, to: shrines-open, when: map and not shrines-open}
      - {id: leave, text: Leave, to: egypt}
  - id: shrines-open
    lines:
      - "Sadin turns the map the other way up."
      - "Sadin: Here are the Ruins, and these five are the shrines: sea, forest, mountain, desert, meadow. Any order you like. Look in on your friends between times; people are going missing."
    effects: set shrines-open
    next: egypt
  - id: metropolis
    lines: ["Half the Metropolis has burnt. The other half has taken it in."]
    choices:
      - {id: duel-ground, text: The old duel ground, to: ruined-ground}
      - {id: hidden-grounds, text: The hidden duel grounds, to: hidden-grounds}
      - {id: shop, text: The hidden card shop, to: hidden-shop}
      - {id: palace, text: The palace, to: ruined-palace}
      - {id: leave, text: Leave, to: egypt}
  - id: ruined-ground
    lines: ["The stone tables have been broken up. On one piece somebody has chalked an arrow, and under it \"not this way, guards\"."]
    next: metropolis
  - id: hidden-shop
    lines: ["The shopkeeper trades from a cellar now. He saved the stock, and most of the dust."]
    shop: true
    choices: [{id: leave, text: Back to the street, to: metropolis}]
  - id: ruined-palace
    next: [empty-palace if map, soldier]
  - id: empty-palace
    lines: ["Swallows have the schoolroom now. The rope is still at the window."]
    next: metropolis
  - id: soldier
    lines: ["{18}: Halt. The prince is dead, it was announced. So you're a looter, and in very poor taste."]
    duel: {rival: 18, music: mage, won: map}
  - id: map
    lines:
      - "{18}: If you were alive I'd have to report it. I'm going to go and look at that wall."
      - "The map of the Forbidden Ruins is where {1} knew that no thief would look, and nor would you: inside the book on the grain tax."
    effects: set map
    next: metropolis
  - id: hidden-grounds
    lines: ["Under the dye works there is one lamp, and a door laid across two jars for a table."]
    next: kidnap if shrines >= 2 and shrines <= 4 and not rescued
    choices:
      - {id: hothead, text: "Talk to {3}", to: hothead-again}
      - {id: friend, text: "Talk to {2}", to: friend-again}
      - {id: villager-1, text: "Talk to {4}", to: villager-1-again}
      - {id: villager-2, text: "Talk to {5}", to: villager-2-again}
      - {id: leave, text: Leave, to: metropolis}
  - id: hothead-again
    lines: ["{3}: I spoke at your funeral. I said you owed me a rematch. There's a price on my head now, you know. Two onions."]
    duel: {rival: 19, music: friendly, won: hothead-again-won}
    choices: [{id: decline, text: Not now, to: hidden-grounds}]
  - id: hothead-again-won
    lines: ["{3}: A year I practised. It's good to have you back, and I mean that less than I did."]
    next: hidden-grounds
  - id: friend-again
    lines: ["{2}: I count the patrols now, and who comes home. I kept your seat. People were very rude about it."]
    duel: {rival: 20, music: friendly, won: friend-again-won}
    choices: [{id: decline, text: Not now, to: hidden-grounds}]
  - id: friend-again-won
    lines: ["{2}: You still touch your ear. So it really is you."]
    next: hidden-grounds
  - id: villager-1-again
    lines: ["{4}: The soldiers took every goat in the street. So who made the foolish trade, I ask my family."]
    duel: {rival: 4, music: friendly, won: villager-1-again-won}
    choices: [{id: decline, text: Not now, to: hidden-grounds}]
  - id: villager-1-again-won
    lines: ["{4}: Still, you can't milk it."]
    next: hidden-grounds
  - id: villager-2-again
    lines: ["{5}: This is my fifth king. I don't learn their names until the second year."]
    duel: {rival: 5, music: friendly, won: villager-2-again-won}
    choices: [{id: decline, text: Not now, to: hidden-grounds}]
  - id: villager-2-again-won
    lines: ["{5}: Go on, then. What was yours again?"]
    next: hidden-grounds

  # Stage 5: the labyrinth. It stands before the shrines because the story bot takes the rivals
  # within its reach in the order written, and would otherwise miss it.
  - id: kidnap
    lines:
      - "The lamp is on its side. {3} is sitting by it with a split lip, and for once is not shouting."
      - "{3}: They took {2}. Down into the labyrinth, under the Vast Shrine. It's a trap for you, obviously. I've got us a torch."
    next: labyrinth
  - id: labyrinth
    lines: ["{31}: Welcome, or welcome back. I dug eleven miles of passage, and all the wrong ones come out here."]
    duel: {rival: 31, music: mage, won: labyrinth-won}
  - id: labyrinth-won
    lines: ["{31}: Go on through. I shan't say goodbye; it's so seldom needed."]
    next: fork-1
  - id: fork-1
    lines: ["The passage forks. The torch flutters in a draught from the right."]
    choices:
      - {id: left, text: Go left, to: labyrinth}
      - {id: right, text: Go right, to: fork-2}
  - id: fork-2
    lines: ["A second fork. On the left, nothing has disturbed the dust for years."]
    choices:
      - {id: left, text: Go left, to: labyrinth}
      - {id: right, text: Go right, to: fork-3}
  - id: fork-3
    lines: ["A third fork. A ribbon hangs on the left, tied in a neat bow. {2} has been leaving directions."]
    choices:
      - {id: left, text: Go left, to: fork-4}
      - {id: right, text: Go right, to: labyrinth}
  - id: fork-4
    lines: ["The last fork. Away to the right, a voice you know is telling a guard what his mother would think."]
    choices:
      - {id: left, text: Go left, to: labyrinth}
      - {id: right, text: Go right, to: captor}
  - id: captor
    lines:
      - "{8}: Shrine after shrine, and then he runs down a hole after a commoner. See to it, {7}. I have a kingdom to run."
      - "{7}: I've sworn to obey him, and he said to see to it. He didn't say how. Win, and she walks out with you."
    duel: {rival: 32, music: rival, won: rescue}
  - id: rescue
    lines:
      - "{7}: Twice. Good. Go and collect the rest of the Items, prince. I'd hate anything to happen to you before you have them all."
      - "{2}: He had the key in his hand before you'd finished. I don't like it when they're kind."
    effects: set rescued
    next: metropolis

  # Stage 4: the five shrines, in any order
  - id: sea-gate
    lines:
      - "The sea shrine stands at the end of a causeway, which is getting narrower."
      - "{21}: I don't have to beat you. I only have to keep you here until about four."
    duel: {rival: 21, terrain: sea, music: mage, won: sea-hall}
  - id: sea-hall
    lines: ["{21}: You're quicker than the tide. Go in, then. If you leave I'll be back; I always am, twice a day."]
    choices:
      - {id: enter, text: Go in, to: sea-altar}
      - {id: leave, text: Leave; the gate will be guarded again, to: egypt}
  - id: sea-altar
    lines: ["{22}: Change the ground if you like. People have built all sorts of things on it, and I have most of them down here."]
    duel: {rival: 22, terrain: sea, locked: true, music: high-mage, won: sea-cleared}
  - id: sea-cleared
    lines:
      - "{22}: I held back the river's flood for him. A whole year. You've no idea how my arms ache."
      - "You lift the Necklace out of a rock pool."
    effects: [set sea, add shrines 1, add items 1]
    next: egypt
  - id: forest-gate
    lines:
      - "The path to the forest shrine was behind you a moment ago."
      - "{23}: Shh. Stand still long enough and you'll be no trouble to anyone. That cedar was a tax inspector."
    duel: {rival: 23, terrain: forest, music: mage, won: forest-hall}
  - id: forest-hall
    lines: ["{23}: All that hurry. Go in, if you must. Leave, and it'll have grown over by the time you're back."]
    choices:
      - {id: enter, text: Go in, to: forest-altar}
      - {id: leave, text: Leave; the gate will be guarded again, to: egypt}
  - id: forest-altar
    lines: ["{24}: Burn it, flood it, pave it. I have never lost an argument with a pavement."]
    duel: {rival: 24, terrain: forest, locked: true, music: high-mage, won: forest-cleared}
  - id: forest-cleared
    lines:
      - "{24}: He promised me the cities, once they were empty. No matter. I can wait for them in the ordinary way."
      - "You work the Ring free of the branch that has grown through it."
    effects: [set forest, add shrines 1, add items 1]
    next: egypt
  - id: mountain-gate
    lines:
      - "There are four thousand steps to the mountain shrine. Somebody is standing on the last."
      - "{25}: Get your breath back. No? Splendid. Begin!"
    duel: {rival: 25, terrain: mountain, music: mage, won: mountain-hall}
  - id: mountain-hall
    lines: ["{25}: Most people just fall over. In you go. If you climb down now, we do all this again, steps included."]
    choices:
      - {id: enter, text: Go in, to: mountain-altar}
      - {id: leave, text: Leave; the gate will be guarded again, to: egypt}
  - id: mountain-altar
    lines: ["{26}: I can see your whole kingdom from here. I can cover it with my thumb. Look, I'm doing it now."]
    duel: {rival: 26, terrain: mountain, locked: true, music: high-mage, won: mountain-cleared}
  - id: mountain-cleared
    lines:
      - "{26}: You were a speck. I watched you all morning, being a speck."
      - "You take the Eye from the ledge where it was watching the roads."
    effects: [set mountain, add shrines 1, add items 1]
    next: egypt
  - id: desert-gate
    lines:
      - "The desert shrine is the third one that you see. The first two were not there."
      - "{27}: I like a long game. Don't mind me if I drink."
    duel: {rival: 27, terrain: wasteland, music: mage, won: desert-hall}
  - id: desert-hall
    lines: ["{27}: Have the flask. It's sand; it was always sand. Go in now, for the door won't be here tomorrow, and I will."]
    choices:
      - {id: enter, text: Go in, to: desert-altar}
      - {id: leave, text: Leave; the gate will be guarded again, to: egypt}
  - id: desert-altar
    lines: ["{28}: You are standing on nine kings. Each of them was going to put things right. Mind the tenth hollow; it's yours."]
    duel: {rival: 28, terrain: wasteland, locked: true, music: high-mage, won: desert-cleared}
  - id: desert-cleared
    lines:
      - "{28}: Later, then. I'll keep it for you."
      - "You dig out the Scales. Both pans are full of sand, and exactly level."
    effects: [set desert, add shrines 1, add items 1]
    next: egypt
  - id: meadow-gate
    lines:
      - "The meadow shrine is a tent, with a great deal of grass all round it."
      - "{29}: We saw you on Tuesday. It's been hard to keep up the alarm."
    duel: {rival: 29, terrain: meadow, music: mage, won: meadow-hall}
  - id: meadow-hall
    lines: ["{29}: Properly done. The general will see you now. Walk off, and I'll have to challenge you again; it's regulations."]
    choices:
      - {id: enter, text: Go in, to: meadow-altar}
      - {id: leave, text: Leave; the gate will be guarded again, to: egypt}
  - id: meadow-altar
    lines: ["{30}: No fog, no tricks, no trees. I put my soldiers here, you put yours there, and we find out."]
    duel: {rival: 30, terrain: meadow, locked: true, music: high-mage, won: meadow-cleared}
  - id: meadow-cleared
    lines:
      - "{30}: We found out. I'll send them home for the harvest, such as it is."
      - "You are handed the Key, and asked to sign for it."
    effects: [set meadow, add shrines 1, add items 1]
    next: egypt

  # Stage 6: the Vast Shrine
  - id: last-shop
    lines:
      - "The shopkeeper has dusted. He says it seemed the day for it."
      - "Past here there is no saving until it is over."
    shop: true
    choices:
      - {id: enter, text: Enter the Vast Shrine, to: threshold}
      - {id: leave, text: Not yet, to: egypt}
  - id: threshold
    next: [first-guardian if rescued, doorkeeper]
  - id: doorkeeper
    lines: ["{31}: Eleven miles of labyrinth, and you never came. I had a prisoner picked out. So I have come to you."]
    duel: {rival: 31, music: mage, won: doorkeeper-won}
  - id: doorkeeper-won
    lines: ["{31}: It's straight on. How I hate saying that."]
    next: first-guardian
  - id: first-guardian
    lines:
      - "Inside the Vast Shrine it is the same hour as the night you left."
      - "{33}: I take the light. What happens after that is not my department."
    duel: {rival: 33, terrain: dark, music: guardian, won: first-guardian-won}
  - id: first-guardian-won
    lines: ["{33}: Don't tell the other one. We try not to know what each other is doing."]
    next: second-guardian
  - id: second-guardian
    lines: ["{34}: I am what happens after that. Nobody has ever been sent through to me, so forgive me if I'm thorough."]
    duel: {rival: 34, terrain: dark, music: guardian, won: second-guardian-won}
  - id: second-guardian-won
    lines: ["{34}: So that's a duel. I had thought there would be more screaming. He's through there."]
    next: throne
  - id: throne
    lines:
      - "{8} has had the throne made larger, and sits in one corner of it."
      - "{8}: I was good at it, you know. The canals, the ledgers. Nobody ever carved that on a wall. You have nothing left to break, boy."
    duel: {rival: 35, terrain: dark, music: usurper, won: throne-won}
  - id: throne-won
    lines: ["{8}: The Rod. {7}, bring me the Rod, and I'll have him yet. {7}?"]
    next: ruins

  # Stage 7: the Forbidden Ruins
  - id: ruins
    lines:
      - "{7} steps from behind a pillar with the seventh Item, and walks past the old man without turning to look."
      - "{7}: They must be sealed up where they were made. I know the way. Let me carry something."
      - "It is two days' walk to the Forbidden Ruins. At the bottom of the last stair is a statue with seven hollows in it."
    effects: add items 1
    next: betrayal
  - id: betrayal
    lines: ["{7}: I couldn't beat five High Mages, and you could. Don't look like that. It's the nearest I have come to admiring anyone."]
    duel: {rival: 36, music: rival, won: betrayal-won}
  - id: betrayal-won
    lines: ["{7}: The same move. I shall be seeing that move for a thousand years."]
    next: summoned
  - id: summoned
    lines:
      - "{8} has followed you, on foot, in his slippers. He puts a knife to his pupil's throat, takes the Items, and fits them into the statue. It yawns."
      - "{8}: I woke you. You are to obey me."
      - "A card flutters to the floor where he was standing. It is not a rare one."
      - "{7}: The six cards, prince! They've run into one. That's the Millennium Card, and it binds the thing to play."
      - "{37}: So it does. One game, then. If you win I shall go back to sleep, and you have my word on it."
    duel: {rival: 37, music: finale, won: summoned-won}
  - id: summoned-won
    lines: ["{37}: Beaten, by something that lives sixty years. Well, I gave my word, and this mouth will keep it."]
    next: nightmare
  - id: nightmare
    lines:
      - "The shape comes off like a sleeve. There is a good deal more underneath."
      - "{38}: This one has promised nothing."
    duel: {rival: 38, music: finale, won: nightmare-won}
  - id: nightmare-won
    lines: ["{38}: I was here before the first lamp. I shall be here after the... What is that? Is that morning?"]
    next: epilogue
  - id: epilogue
    lines:
      - "When the dust settles {7} has gone, leaving one line of footprints and no apology. Sadin walls up the Ruins."
      - "They crown you on a Thursday. {3} cheers in the wrong place, and {2} tells you to leave your ear alone."
      - "The scribes ask for your first command. The river stands at eight cubits. You open the granaries."
    effects: [unlock 1, unlock 2, unlock 3, unlock 4, unlock 5, unlock 19, unlock 20]
    save: true
    choices: [{id: credits, text: See the credits, to: credits}]
  - id: credits
    lines: ["The end. Thank you for playing."]
    next: peace
  - id: peace
    lines: ["The card shop is above ground again. Old rivals drop in for Free Duel, some from a surprising distance."]
    shop: true
    choices: [{id: finish, text: Put the cards away, to: end}]

# What rivals say where no scene speaks for them: on beating the player, and around a Free Duel.
remarks:
  - {rival: 1, victory: "{1}: We shall call that a lesson. You may as well have one today."}
  - {rival: 2, victory: "{2}: I did say. Shuffle, and stop looking royal about it."}
  - {rival: 3, victory: "{3}: I won? Nobody move. I want to fetch some people."}
  - {rival: 4, victory: "{4}: That's one leg of the goat paid for."}
  - {rival: 5, victory: "{5}: You play like a young man. It clears up."}
  - {rival: 6, victory: "{6}: I'll light a lamp for you at the next shrine. A large one."}
  - {rival: 7, victory: "{7}: The basket, then."}
  - {rival: 8, victory: "{8}: I shall have that entered in the ledger."}
  - {rival: 9, victory: "{9}: See? Nothing left."}
  - {rival: 10, victory: "{10}: Don't struggle. It only tells the others where you are."}
  - {rival: 11, victory: "{11}: Sweet of you to be so quick."}
  - {rival: 12, victory: "{12}: And I hardly had to do anything illegal."}
  - {rival: 13, victory: "{13}: Too heavy. Put something down, and knock again."}
  - {rival: 14, victory: "{14}: Lie down, if you like. I could do with a spare."}
  - {rival: 15, victory: "{15}: It was the second from the left that you wanted. I nearly said."}
  - {rival: 16, victory: "{16}: Yes. That's what it says in the envelope."}
  - {rival: 17, victory: "{17}: Not you, then. Somebody show him out."}
  - {rival: 18, victory: "{18}: Dead, as announced."}
  - {rival: 19, victory: "{3}: That'll put me up to three onions."}
  - {rival: 20, victory: "{2}: If I can see it coming, so can they. Again."}
  - {rival: 21, victory: "{21}: Four o'clock. Can you swim?"}
  - {rival: 22, victory: "{22}: I'll put you with the lighthouses."}
  - {rival: 23, victory: "{23}: There. You'll have leaves by spring."}
  - {rival: 24, victory: "{24}: You'll be very good for the ferns."}
  - {rival: 25, victory: "{25}: The way down is quicker!"}
  - {rival: 26, victory: "{26}: Where has he gone? Oh, under my thumb."}
  - {rival: 27, victory: "{27}: You look dry. I'd offer, but there's only the one flask."}
  - {rival: 28, victory: "{28}: Ten."}
  - {rival: 29, victory: "{29}: Off you go. We'll be watching you leave until Friday."}
  - {rival: 30, victory: "{30}: Your left was weak and your centre was hope. Come back with an army."}
  - {rival: 31, victory: "{31}: The way out? I never got round to one."}
  - {rival: 32, victory: "{7}: I left you three openings. I can't very well point."}
  - {rival: 33, victory: "{33}: Mind the step. There isn't one."}
  - {rival: 34, victory: "{34}: Was that right? It felt right."}
  - {rival: 35, victory: "{8}: Now that, I shall have carved on a wall."}
  - {rival: 36, victory: "{7}: I thought that it would feel like more."}
  - {rival: 37, victory: "{37}: Was that the whole game? I hadn't finished waking."}
  - {rival: 38, victory: "{38}: Hush. It was only ever a short day."}
  - rival: 39
    greeting: "{39}: I never carry cards. I'll have what you're having."
    victory: "{39}: It's a good deck. You should try it some time."
    defeat: "{39}: I blame whoever built this deck."
