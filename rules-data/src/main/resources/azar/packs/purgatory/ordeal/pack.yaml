# Three chapters, fog, and a Death that makes a real fight of it.
format: 1
game: purgatory
name: ordeal
version: 1
extends: default

chapters:
  - name: The Wake
    blackNodes: 30
  - name: The Crossing
    start: r1bq1rk1/pp2bppp/2n1pn2/3p4/3P4/2NB1N2/PP3PPP/R1BQR1K1 w - - 0 11
    blackNodes: 200
  - name: The Mist
    start: 2b1k1n1/pppp1ppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1
    blackNodes: 20
    fog: true

death:
  steps: 1
  waryPercent: 90
