id: bosun
scenes:
  - id: start
    lines: ["A large grey cat is lying across the lighthouse step. He looks at your hands."]
    choices:
      - {id: stroke, text: Good cat., to: stroked, effects: [add bosun-strokes 1]}
      - {id: leave, text: I'll go round., to: end}
  - id: stroked
    next: [gift if bosun-strokes = 3, endured]
  - id: endured
    lines: ["Bosun permits it."]
  - id: gift
    lines: ["Bosun stands up, for the first time since April. He has been lying on the housekeeping money."]
    effects: [give 60 coins]
