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
  castMillis: 6000
  rodPrices: [1500, 8000, 30000, 90000]
  boatPrice: 5000
sailMillis: 20000

sinks:
  upkeep: [0, 4, 12, 30, 65] # for each cast, by rod
  fares: {coral-crown: 1000, ember-atoll: 5000, frostfall: 22000} # these set the pace of the story
  upgrades:
    - {id: reel, name: Balanced Reel, rod: 5, prices: [30000, 60000, 120000, 240000], luckPercent: 5, upkeep: 8}
    - id: lighthouse # an ornament, so that coins always have something to buy
      name: Lighthouse Fund
      rod: 5
      prices: [50000, 75000, 100000, 125000, 150000, 175000, 200000, 225000, 250000, 275000,
               300000, 325000, 350000, 375000, 400000, 425000, 450000, 475000, 500000, 525000,
               550000, 575000, 600000, 625000, 650000, 675000, 700000, 725000, 750000, 775000,
               800000, 825000, 850000, 875000, 900000, 925000, 950000, 975000, 1000000, 1025000]

players: # for the career and season scenarios
  - {id: casual, minutes: 30, timing: 90, spendPercent: 60, share: 70}
  - {id: regular, minutes: 75, timing: 75, spendPercent: 80, share: 25}
  - {id: hardcore, minutes: 240, timing: 55, spendPercent: 100, share: 5, pauseMillis: 1000}

season:
  epoch: 2026-01-01
  days: 45
  graceSeconds: 300
  places: 100
  prizes: [10000, 5000, 2500, 1000, 1000, 500, 500, 500, 500, 500]
