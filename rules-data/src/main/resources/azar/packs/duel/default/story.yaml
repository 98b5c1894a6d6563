# The campaign. docs/games/story.md explains the keys, and docs/games/scripts.md the conditions and effects.
# In a line, {17} is the name of rival 17 in whichever cards the pack has.
start: bedroom
scenes:
  # Stage 1: Egypt
  - id: bedroom
    lines: ["{1}: A prince who skips his lessons will make a poor king. Sit."]
    choices:
      - {id: leave, text: Slip out to the city, to: city}
      - {id: listen, text: Keep listening, to: lecture}
  - id: lecture
    lines: ["{1}: Taxes, floods, taxes again. You are not hearing a word, are you?"]
    choices:
      - {id: leave, text: Slip out to the city, to: city}
      - {id: listen, text: Keep listening, to: lecture}
  - id: city
    lines: ["The city lies open below the palace."]
    choices:
      - {id: palace, text: The palace, to: palace}
      - {id: shop, text: The card shop, to: city-shop}
      - {id: duel-ground, text: The duel ground, to: duel-ground}
      - {id: plaza, text: The plaza, to: plaza}
      - {id: shrine, text: The shrine, to: city-shrine}
  - id: palace
    lines: ["{1}: Back already? Then show me what the streets have taught you."]
    duel: {rival: 1, music: friendly, won: city}
    choices: [{id: leave, text: Leave, to: city}]
  - id: city-shop
    lines: ["The shopkeeper wipes the dust off his counter."]
    shop: true
    choices: [{id: leave, text: Back to the city, to: city}]
  - id: plaza
    lines: ["Traders shout over one another. Nobody here has time for cards."]
    next: city
  - id: city-shrine
    lines: ["The mages have barred the door. Someone is chanting behind it."]
    next: city
  - id: duel-ground
    lines: ["Stone tables stand in the shade of the wall."]
    choices:
      - {id: friend, text: "Talk to {2}", to: friend}
      - {id: villager-1, text: "Talk to {4}", to: villager-1}
      - {id: villager-2, text: "Talk to {5}", to: villager-2}
      - {id: villager-3, text: "Talk to {6}", to: villager-3, when: not festival}
      - {id: hothead, text: "Talk to {3}", to: hothead, when: festival}
      - {id: prodigy, text: "Wait for {7}", to: prodigy, when: festival}
      - {id: leave, text: Leave, to: way-out}
  - id: friend
    lines: ["{2}: No crown at this table. One game?"]
    duel: {rival: 2, music: friendly, won: duel-ground}
    choices: [{id: decline, text: Not now, to: duel-ground}]
  - id: villager-1
    lines: ["{4}: I traded a goat for this deck."]
    duel: {rival: 4, music: friendly, won: duel-ground}
    choices: [{id: decline, text: Not now, to: duel-ground}]
  - id: villager-2
    lines: ["{5}: I was playing before you could walk."]
    duel: {rival: 5, music: friendly, won: duel-ground}
    choices: [{id: decline, text: Not now, to: duel-ground}]
  - id: villager-3
    lines: ["{6}: My boat sails with the festival. It is now or never."]
    duel: {rival: 6, music: friendly, won: duel-ground}
    choices: [{id: decline, text: Not now, to: duel-ground}]
  - id: way-out
    next: [city if festival, festival]
  - id: festival
    lines:
      - "{2} pulls you to the plaza, where the mages are passing in procession."
      - "There {3} is losing badly to {7}, the pupil of {8}."
      - "{7}: You next, then. At the duel ground."
    effects: set festival
    next: city
  - id: hothead
    lines: ["{3}: He got lucky. Let me warm you up for him."]
    duel: {rival: 3, music: friendly, won: duel-ground}
    choices: [{id: decline, text: Not now, to: duel-ground}]
  - id: prodigy
    lines: ["{7}: I came. Try to make it worth the walk."]
    duel: {rival: 7, music: rival, won: night}
  - id: night
    lines:
      - "{1} sends you to bed. A guard wakes you: {8} has stormed the palace."
      - "{7} wants the Millennium Puzzle. {1}, wounded, puts it in your hands and tells you to run."
    next: usurper
  - id: usurper
    lines: ["{8}: There is no door behind me, boy."]
    duel: {rival: 8, terrain: dark, music: usurper, won: usurper-rises, lost: cornered}
  - id: usurper-rises
    lines: ["{8}: A fluke. Again, and again, until you fall."]
    next: usurper
  - id: cornered
    lines: ["{8}: Now hand me the Puzzle."]
    effects: unlock 8
    choices: [{id: shatter, text: Shatter the Puzzle, to: sealed}]
  - id: sealed
    lines:
      - "{1} seals you both inside the pieces. A thousand years go by."
      - A schoolboy fits the last piece, and enters a card tournament.
    effects: set items 1
    next: shop-1

  # Stage 2: the tournament
  - id: shop-1
    lines: ["The card shop. Qualifier 1 is against {9}."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-1}]
  - id: round-1
    lines: ["{9}: I stamp first and think later."]
    duel: {rival: 9, music: qualifiers, won: shop-2}
  - id: shop-2
    lines: ["The card shop. Qualifier 2 is against {10}."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-2}]
  - id: round-2
    lines: ["{10}: Step into the web."]
    duel: {rival: 10, music: qualifiers, won: shop-3}
  - id: shop-3
    lines: ["The card shop. Qualifier 3 is against {11}."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-3}]
  - id: round-3
    lines: ["{11}: Do keep up, dear."]
    duel: {rival: 11, music: qualifiers, won: shop-4}
  - id: shop-4
    lines: ["The card shop. Qualifier 4 is against {12}."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-4}]
  - id: round-4
    lines: ["{12}: Rules are for people who lose."]
    duel: {rival: 12, music: qualifiers, won: blank-cards}
  - id: blank-cards
    lines: ["{13} turns a key in your mind. Inside the Puzzle, the prince gives you six blank cards."]
    effects: set blank-cards 6
    next: shop-5
  - id: shop-5
    lines: ["The card shop. Final 1 is against {13}."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-5}]
  - id: round-5
    lines: ["{13}: I weigh hearts. Yours is next."]
    duel: {rival: 13, music: finals, won: prize-5}
  - id: prize-5
    lines: ["Two blank cards swallow the two Millennium Items of {13}."]
    effects: [add items 2, add blank-cards -2]
    next: shop-6
  - id: shop-6
    lines: ["The card shop. Final 2 is against {14}."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-6}]
  - id: round-6
    lines: ["{14}: Play with me in the dark a while."]
    duel: {rival: 14, music: finals, won: prize-6}
  - id: prize-6
    lines: ["A blank card swallows the Millennium Item of {14}."]
    effects: [add items 1, add blank-cards -1]
    next: shop-7
  - id: shop-7
    lines: ["The card shop. Final 3 is against {15}."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-7}]
  - id: round-7
    lines: ["{15}: I have seen your hand already."]
    duel: {rival: 15, music: finals, won: prize-7}
  - id: prize-7
    lines: ["A blank card swallows the Millennium Item of {15}."]
    effects: [add items 1, add blank-cards -1]
    next: shop-8
  - id: shop-8
    lines: ["The card shop. Final 4 is against {16}."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-8}]
  - id: round-8
    lines: ["{16}: I know how this ends. Prove me wrong."]
    duel: {rival: 16, music: finals, won: prize-8}
  - id: prize-8
    lines: ["A blank card swallows the Millennium Item of {16}."]
    effects: [add items 1, add blank-cards -1]
    next: shop-9
  - id: shop-9
    lines: ["The card shop. Final 5 is against {17}."]
    shop: true
    choices: [{id: leave, text: Go to the match, to: round-9}]
  - id: round-9
    lines: ["{17}: My arena, my tournament, my win."]
    duel: {rival: 17, music: finals, won: prize-9}
  - id: prize-9
    lines: ["A blank card swallows the Millennium Item of {17}."]
    effects: [add items 1, add blank-cards -1]
    next: homecoming

  # Stage 3: Egypt again
  - id: homecoming
    lines:
      - The seven Items open the way, and the prince wakes in his own time with the Puzzle alone.
      - "{1}: {8} rules from the Vast Shrine, and five High Mages keep an Item each."
      - "{1}: The answer lies in the Forbidden Ruins. I can go no farther."
    effects: set items 1
    next: egypt
  - id: egypt
    lines: ["The roads of Egypt."]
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
    lines: ["Sadin keeps the tombs of the kings."]
    choices:
      - {id: give-map, text: Give Sadin the map, to: shrines-open, when: map and not shrines-open}
      - {id: leave, text: Leave, to: egypt}
  - id: shrines-open
    lines: ["Sadin: These are the Ruins. And these five marks are the shrines."]
    effects: set shrines-open
    next: egypt
  - id: metropolis
    lines: ["Half the Metropolis has burnt."]
    choices:
      - {id: duel-ground, text: The old duel ground, to: ruined-ground}
      - {id: hidden-grounds, text: The hidden duel grounds, to: hidden-grounds}
      - {id: shop, text: The hidden card shop, to: hidden-shop}
      - {id: palace, text: The palace, to: ruined-palace}
      - {id: leave, text: Leave, to: egypt}
  - id: ruined-ground
    lines: ["The stone tables lie in pieces."]
    next: metropolis
  - id: hidden-shop
    lines: ["The shopkeeper trades from a cellar now."]
    shop: true
    choices: [{id: leave, text: Back to the street, to: metropolis}]
  - id: ruined-palace
    next: [empty-palace if map, soldier]
  - id: empty-palace
    lines: ["Nothing is left here but ash."]
    next: metropolis
  - id: soldier
    lines: ["{18}: Looters are put to the cards."]
    duel: {rival: 18, music: mage, won: map}
  - id: map
    lines: ["In your old room you find a map of the Forbidden Ruins."]
    effects: set map
    next: metropolis
  - id: hidden-grounds
    lines: ["Your friends play on by lamplight."]
    next: kidnap if shrines >= 2 and shrines <= 4 and not rescued
    choices:
      - {id: hothead, text: "Talk to {19}", to: hothead-again}
      - {id: friend, text: "Talk to {20}", to: friend-again}
      - {id: villager-1, text: "Talk to {4}", to: villager-1-again}
      - {id: villager-2, text: "Talk to {5}", to: villager-2-again}
      - {id: leave, text: Leave, to: metropolis}
  - id: hothead-again
    lines: ["{19}: You are alive! And I have been practising."]
    duel: {rival: 19, music: friendly, won: hidden-grounds}
    choices: [{id: decline, text: Not now, to: hidden-grounds}]
  - id: friend-again
    lines: ["{20}: I kept your seat free."]
    duel: {rival: 20, music: friendly, won: hidden-grounds}
    choices: [{id: decline, text: Not now, to: hidden-grounds}]
  - id: villager-1-again
    lines: ["{4}: They took the goats. I hid the deck."]
    duel: {rival: 4, music: friendly, won: hidden-grounds}
    choices: [{id: decline, text: Not now, to: hidden-grounds}]
  - id: villager-2-again
    lines: ["{5}: I have outlived worse kings than this one."]
    duel: {rival: 5, music: friendly, won: hidden-grounds}
    choices: [{id: decline, text: Not now, to: hidden-grounds}]

  # Stage 5: the labyrinth. It stands before the shrines because the story bot takes the rivals
  # within its reach in the order written, and would otherwise miss it.
  - id: kidnap
    lines: ["{19}: They have taken {2}, down into the labyrinth. Come on!"]
    next: labyrinth
  - id: labyrinth
    lines: ["{31}: Every wrong turn leads to me."]
    duel: {rival: 31, music: mage, won: fork-1}
  - id: fork-1
    lines: ["The passage forks. A draught blows from the right."]
    choices:
      - {id: left, text: Go left, to: labyrinth}
      - {id: right, text: Go right, to: fork-2}
  - id: fork-2
    lines: ["A second fork. The dust on the left lies unbroken."]
    choices:
      - {id: left, text: Go left, to: labyrinth}
      - {id: right, text: Go right, to: fork-3}
  - id: fork-3
    lines: ["A third fork. A torn ribbon hangs on the left."]
    choices:
      - {id: left, text: Go left, to: fork-4}
      - {id: right, text: Go right, to: labyrinth}
  - id: fork-4
    lines: ["The last fork. Voices carry from the right."]
    choices:
      - {id: left, text: Go left, to: labyrinth}
      - {id: right, text: Go right, to: captor}
  - id: captor
    lines:
      - "{8} leaves the prisoner to his pupil."
      - "{32}: Win, and she walks out with you."
    duel: {rival: 32, music: rival, won: rescue}
  - id: rescue
    lines: ["{32} keeps his word, and {2} is free."]
    effects: set rescued
    next: metropolis

  # Stage 4: the five shrines, in any order
  - id: sea-gate
    lines: ["{21}: The tide turns back all who come."]
    duel: {rival: 21, terrain: sea, music: mage, won: sea-hall}
  - id: sea-hall
    lines: ["The gate of the sea shrine stands open."]
    choices:
      - {id: enter, text: Go in, to: sea-altar}
      - {id: leave, text: Leave; the gate will be guarded again, to: egypt}
  - id: sea-altar
    lines: ["{22}: Drown, then, like the rest."]
    duel: {rival: 22, terrain: sea, locked: true, music: high-mage, won: sea-cleared}
  - id: sea-cleared
    lines: ["You take back the Item of the sea shrine."]
    effects: [set sea, add shrines 1, add items 1]
    next: egypt
  - id: forest-gate
    lines: ["{23}: The trees have closed behind you."]
    duel: {rival: 23, terrain: forest, music: mage, won: forest-hall}
  - id: forest-hall
    lines: ["The gate of the forest shrine stands open."]
    choices:
      - {id: enter, text: Go in, to: forest-altar}
      - {id: leave, text: Leave; the gate will be guarded again, to: egypt}
  - id: forest-altar
    lines: ["{24}: Roots are patient. So am I."]
    duel: {rival: 24, terrain: forest, locked: true, music: high-mage, won: forest-cleared}
  - id: forest-cleared
    lines: ["You take back the Item of the forest shrine."]
    effects: [set forest, add shrines 1, add items 1]
    next: egypt
  - id: mountain-gate
    lines: ["{25}: The only way down is the quick one."]
    duel: {rival: 25, terrain: mountain, music: mage, won: mountain-hall}
  - id: mountain-hall
    lines: ["The gate of the mountain shrine stands open."]
    choices:
      - {id: enter, text: Go in, to: mountain-altar}
      - {id: leave, text: Leave; the gate will be guarded again, to: egypt}
  - id: mountain-altar
    lines: ["{26}: Up here even the air obeys me."]
    duel: {rival: 26, terrain: mountain, locked: true, music: high-mage, won: mountain-cleared}
  - id: mountain-cleared
    lines: ["You take back the Item of the mountain shrine."]
    effects: [set mountain, add shrines 1, add items 1]
    next: egypt
  - id: desert-gate
    lines: ["{27}: You should have brought more water."]
    duel: {rival: 27, terrain: wasteland, music: mage, won: desert-hall}
  - id: desert-hall
    lines: ["The gate of the desert shrine stands open."]
    choices:
      - {id: enter, text: Go in, to: desert-altar}
      - {id: leave, text: Leave; the gate will be guarded again, to: egypt}
  - id: desert-altar
    lines: ["{28}: The sand has room for one more king."]
    duel: {rival: 28, terrain: wasteland, locked: true, music: high-mage, won: desert-cleared}
  - id: desert-cleared
    lines: ["You take back the Item of the desert shrine."]
    effects: [set desert, add shrines 1, add items 1]
    next: egypt
  - id: meadow-gate
    lines: ["{29}: There is nowhere to hide in the grass."]
    duel: {rival: 29, terrain: meadow, music: mage, won: meadow-hall}
  - id: meadow-hall
    lines: ["The gate of the meadow shrine stands open."]
    choices:
      - {id: enter, text: Go in, to: meadow-altar}
      - {id: leave, text: Leave; the gate will be guarded again, to: egypt}
  - id: meadow-altar
    lines: ["{30}: My soldiers have never given a step."]
    duel: {rival: 30, terrain: meadow, locked: true, music: high-mage, won: meadow-cleared}
  - id: meadow-cleared
    lines: ["You take back the Item of the meadow shrine."]
    effects: [set meadow, add shrines 1, add items 1]
    next: egypt

  # Stage 6: the Vast Shrine
  - id: last-shop
    lines: ["You stop at the hidden card shop. Past here there is no saving."]
    shop: true
    choices:
      - {id: enter, text: Enter the Vast Shrine, to: threshold}
      - {id: leave, text: Not yet, to: egypt}
  - id: threshold
    next: [first-guardian if rescued, doorkeeper]
  - id: doorkeeper
    lines: ["{31}: You never came to my labyrinth, so I came to you."]
    duel: {rival: 31, music: mage, won: first-guardian}
  - id: first-guardian
    lines: ["{33}: Nobody has passed me."]
    duel: {rival: 33, terrain: dark, music: guardian, won: second-guardian}
  - id: second-guardian
    lines: ["{34}: Nobody has passed us both."]
    duel: {rival: 34, terrain: dark, music: guardian, won: throne}
  - id: throne
    lines: ["{35}: I broke you once. This time there is no Puzzle to hide in."]
    duel: {rival: 35, terrain: dark, music: usurper, won: ruins}

  # Stage 7: the Forbidden Ruins
  - id: ruins
    lines: ["{36} brings the Rod, the seventh Item, and walks with you to the Forbidden Ruins."]
    effects: add items 1
    next: betrayal
  - id: betrayal
    lines: ["{36}: Thank you for gathering them. I will take them now."]
    duel: {rival: 36, music: rival, won: summoned}
  - id: summoned
    lines:
      - "{35} seizes {36}, claims the Items, and wakes the statue."
      - "{37}: You hold the Millennium Card? Then beat me, and I go."
    duel: {rival: 37, music: finale, won: nightmare}
  - id: nightmare
    lines: ["{38}: I have changed my mind, and my shape."]
    duel: {rival: 38, music: finale, won: epilogue}
  - id: epilogue
    lines: ["{38} fades, {36} flees, the Ruins are sealed, and the prince takes the throne."]
    effects: [unlock 1, unlock 2, unlock 3, unlock 4, unlock 5, unlock 19, unlock 20]
    save: true
    choices: [{id: credits, text: See the credits, to: credits}]
  - id: credits
    lines: ["The end. Thank you for playing."]
    next: peace
  - id: peace
    lines: ["The card shop has opened again, and old rivals drop in for Free Duel."]
    shop: true
    choices: [{id: finish, text: Put the cards away, to: end}]
