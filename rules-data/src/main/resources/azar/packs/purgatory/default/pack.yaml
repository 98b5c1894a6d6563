# Chess Purgatory as first designed. It is lopsided; the "ordeal" pack is the tuned one.
format: 1
game: purgatory
name: default
version: 1

death:
  steps: 2 # king steps a turn
  waryPercent: 0 # the chance each turn that it keeps out of the piece's reach
  starts: [e5, d5, e4, d4] # the first that the piece neither stands on nor attacks

collapse: # squares that become voids each turn
  - {fromTurn: 3, squares: 1}
  - {fromTurn: 8, squares: 2}
