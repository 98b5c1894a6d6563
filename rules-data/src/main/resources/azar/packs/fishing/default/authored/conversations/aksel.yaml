id: aksel
scenes:
  - id: start
    lines:
      - An old man sits in the door of an upturned lifeboat. You can still read PET on the bow.
      - "Aksel: You have his ears. I wish you hadn't."
    next: [hub]
  - id: hub
    choices:
      - {id: lamps, text: "Did you see the lamps that night?", to: lamps}
      - {id: blame, text: "Whose fault was it?", to: blame}
      - {id: leave, text: "Keep warm, Captain.", to: end}
  - id: lamps
    speaker: Aksel
    lines: ["Eleven years, and you're the second to ask. Ask the first."]
    next: [hub]
  - id: blame
    speaker: Aksel
    lines: ["The captain's. It always is. That's what he's for."]
    next: [hub]
