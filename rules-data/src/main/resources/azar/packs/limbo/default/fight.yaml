# A creature's size is its level plus levelOffset.
maxLevel: 100
levelOffset: 10
hpDivisor: 25 # maximum HP = base HP x size / 25
damageDivisor: 75 # damage = power x attack x size / (defence x 75), then the chart and the roll
lowestRoll: 85 # percent; the highest is 100
strongPercent: 150
weakPercent: 60

learnLevels: [1, 1, 8, 16, 28, 40] # for the moves of each row of species.csv, in order
knownMoves: 4

poisonPercent: 12 # of maximum HP, each turn
wakePercent: 40 # the chance each time that a sleeper is to move
paralysisPercent: 25 # the chance that a move is stopped
paralysedSpeedPercent: 50

lastResortPower: 40
lastResortCostPercent: 25 # of the user's maximum HP
lastResortFromTurn: 60 # from here on nothing else is legal
