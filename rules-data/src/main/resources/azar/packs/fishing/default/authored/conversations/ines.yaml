id: ines
scenes:
  - id: start
    lines:
      - Your grandmother is sitting on a block of ice with one foot up. It is the wrong foot.
      - "Inés: Who's feeding the cat?"
    next: [hub]
  - id: hub
    choices:
      - {id: lamp, text: "Why did you put your lamp out?", to: lamp}
      - {id: home, text: "Why haven't you come home?", to: home}
      - {id: leave, text: I'll be close by., to: end}
  - id: lamp
    speaker: Inés
    lines:
      - I fell asleep. Once in thirty years, and I woke to a cold wick and people running on the quay.
      - Then that child showed me two compasses, and I thought, what if it wasn't me? What if it wasn't any of us?
    next: [hub]
  - id: home
    speaker: Inés
    lines: ["Because I was right. I hadn't thought about who that would leave."]
    next: [hub]
