# A banner with pity. Write chances with a % sign: a bare number is parts per million.
format: 1
game: loot
name: default
version: 1

cost: 160 # of one pull
betterResets: false # whether a drop also empties the counters of the tiers below it

# The best tier comes first, and the last takes what is left. Their items are in items.csv.
#   chance          the base chance
#   softFrom        from this pull without the tier on, each pull adds softStep to its chance
#   hardAt          this pull gives the tier for certain, unless a better one drops
#   featured        the chance that a drop of the tier is one of its featured items
#   guaranteeAfter  after so many drops in a row that were not featured, the next one is
tiers:
  - {id: five, chance: 0.6%, softFrom: 74, softStep: 6%, hardAt: 90, featured: 50%, guaranteeAfter: 1}
  - {id: four, chance: 5.1%, softFrom: 9, softStep: 51%, hardAt: 10}
  - {id: three}
