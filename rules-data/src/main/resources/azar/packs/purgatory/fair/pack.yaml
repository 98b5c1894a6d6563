# The ordeal, with a Death against which each piece wins about half of its duels when played with care.
format: 1
game: purgatory
name: fair
version: 1
extends: ordeal@1

death:
  against:
    queen: {waryPercent: 98}
    rook: {waryPercent: 95}
    pawn: {steps: 0} # it waits until the pawn has promoted
