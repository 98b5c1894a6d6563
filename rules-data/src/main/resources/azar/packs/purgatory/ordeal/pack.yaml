# Three chapters, fog, and a Death that makes a real fight of it.
format: 1
game: purgatory
name: ordeal
version: 1
extends: default

death:
  steps: 1
  waryPercent: 90
