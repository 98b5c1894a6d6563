# The fishing game on the clock: its pace, its prices and its seasons.
format: 1
game: fishing
name: voyage
version: 1
extends: default

priceTiming: 80 # each bait pays best on its own rod for a player whose presses stray by 80 ms

islands:
  - {id: driftwood-cove, name: Driftwood Cove, treasure: brass-compass, payPercent: 100}
  - {id: coral-crown, name: Coral Crown, treasure: black-pearl, payPercent: 115}
  - {id: ember-atoll, name: Ember Atoll, treasure: obsidian-idol, payPercent: 130}
  - {id: frostfall, name: Frostfall, treasure: frozen-bell, payPercent: 150}

voyage:
  castMillis: 5000
  rodPrices: [1200, 5000, 12000, 25000]
  boatPrice: 3000
sailMillis: 20000

sinks:
  upkeep: [0, 2, 5, 12, 25] # for each cast, by rod
  fares: {coral-crown: 20, ember-atoll: 40, frostfall: 80}
  upgrades:
    - {id: reel, name: Balanced Reel, rod: 5, prices: [30000, 60000, 120000, 240000], luckPercent: 5, upkeep: 10}
    - {id: lighthouse, name: Lighthouse Fund, rod: 5, prices: [50000, 100000, 200000, 400000, 800000, 1600000]}

season:
  epoch: 2026-01-01
  days: 45
  graceSeconds: 300
  places: 100
  prizes: [10000, 5000, 2500, 1000, 1000, 500, 500, 500, 500, 500]
