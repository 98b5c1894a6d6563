# Chess Purgatory as first designed. It is lopsided; the "ordeal" pack is the tuned one.
format: 1
game: purgatory
name: default
version: 1

chapters: # start is a FEN, the standard position if left out
  - {name: The Last Game, blackNodes: 100, fog: false}

dice:
  count: 2
  sides: 6
  rollsPerChapter: 3
  needs: {pawn: 7, knight: 8, bishop: 8, rook: 9, queen: 10}

worth: {pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9} # the dearest of the dead is offered a rescue

death:
  steps: 2 # king steps a turn
  waryPercent: 0 # the chance each turn that it keeps out of the piece's reach
  starts: [e5, d5, e4, d4] # the first that the piece neither stands on nor attacks

collapse: # squares that become voids each turn
  - {fromTurn: 3, squares: 1}
  - {fromTurn: 8, squares: 2}
