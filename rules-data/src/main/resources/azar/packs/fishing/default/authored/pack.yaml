# The Four Lamps. Most quests and conversations are generated from sources/.
slots: {errand: 3, haul: 2, hunt: 3}
items: [lamp-key, lucky-button, mailbag, unopened-letter, lab-notes, oil-cask, ships-log, log-page, spare-wick]
crossings:
  coral-crown: [sea-trials]
  ember-atoll: [coral-lamp]
  frostfall: [ember-lamp, sails-for-the-north]
voyage:
  rodPrices: [1200, 5000, 12000, 25000]
  boatPrice: 3000
