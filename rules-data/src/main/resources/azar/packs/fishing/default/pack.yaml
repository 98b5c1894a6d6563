# Fishing. Odds are in parts per million.
format: 1
game: fishing
name: default
version: 1

rods: # arcPercent scales the dial's target
  - {name: Cane Pole, luck: 100, arcPercent: 100}
  - {name: Bamboo Rod, luck: 160, arcPercent: 110}
  - {name: Glass Rod, luck: 250, arcPercent: 120}
  - {name: Carbon Rod, luck: 400, arcPercent: 135}
  - {name: Tidecaller, luck: 620, arcPercent: 150}

baits: # prices are derived, so that each pays best on its own rod
  - {name: Worm, percent: 100}
  - {name: Shrimp, percent: 120}
  - {name: Squid, percent: 145}
  - {name: Glow Grub, percent: 175}
  - {name: Star Lure, percent: 210}

bonuses: {boat: 40, friend: 10, mostFriends: 4} # added to the rod's luck

bites: {junk: 80000, treasure: 10000} # the rest are fish

rarityLadder: # the rest are common
  - {luck: 100, uncommon: 250000, rare: 70000, epic: 15000, legendary: 2500, mythic: 300}
  - {luck: 200, uncommon: 280000, rare: 100000, epic: 28000, legendary: 5000, mythic: 700}
  - {luck: 400, uncommon: 300000, rare: 150000, epic: 52000, legendary: 10000, mythic: 1500}
  - {luck: 800, uncommon: 300000, rare: 220000, epic: 95000, legendary: 20000, mythic: 3200}
  - {luck: 1600, uncommon: 260000, rare: 300000, epic: 170000, legendary: 40000, mythic: 7000}

mutationLadder:
  - {luck: 100, shiny: 20000, golden: 2000}
  - {luck: 400, shiny: 40000, golden: 5000}
  - {luck: 1600, shiny: 80000, golden: 12000}

pity: {enabled: true, full: 2000000} # nobody waits more than twice the natural mean

values:
  coins: {common: 10, uncommon: 25, rare: 80, epic: 300, legendary: 1500, mythic: 10000} # means
  shiny: 2 # times the value
  golden: 5

sizeSkew: 2 # 1 makes every size as likely; more makes large fish rarer

dial: # speeds in degrees a second, arcs in degrees
  scoring: tug
  mostPasses: 200
  needleSpeed: 200
  heavyGrams: 100000 # a fish this heavy adds all of heavySpeed to the target's
  heavySpeed: 60
  rarities:
    common: {targetSpeed: 40, arc: 48, win: 5, lose: 3}
    uncommon: {targetSpeed: 55, arc: 46, win: 5, lose: 3}
    rare: {targetSpeed: 70, arc: 44, win: 6, lose: 3}
    epic: {targetSpeed: 90, arc: 42, win: 7, lose: 3}
    legendary: {targetSpeed: 110, arc: 40, win: 8, lose: 3}
    mythic: {targetSpeed: 130, arc: 38, win: 10, lose: 3}

islands: # their species are in species.csv
  - {id: driftwood-cove, name: Driftwood Cove, treasure: brass-compass}
  - {id: coral-crown, name: Coral Crown, treasure: black-pearl}
  - {id: ember-atoll, name: Ember Atoll, treasure: obsidian-idol}
  - {id: frostfall, name: Frostfall, treasure: frozen-bell}
