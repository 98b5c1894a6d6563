format: 1
game: duel
name: classic
version: 2
# The story comes from the embedded pack that this one extends. Every table of the duel is replaced here.

# The console's own program plays the rivals.
consoleRules: true
limits: {life: 8000, deck: 40, hand: 5, zones: 5, copies: 3, stat: 9999, starBonus: 500, tableTotal: 2048}
types: [Dragon, Spellcaster, Zombie, Warrior, Beast-Warrior, Beast, Winged Beast, Fiend, Fairy, Insect,
        Dinosaur, Reptile, Fish, Sea Serpent, Machine, Thunder, Aqua, Pyro, Rock, Plant]
# Each star beats the next in its cycle.
stars:
  - [Mars, Jupiter, Saturn, Uranus, Pluto, Neptune]
  - [Mercury, Sun, Moon, Venus]
scoring: {base: 50, life: 2, deckOut: -40, exodia: 40}
