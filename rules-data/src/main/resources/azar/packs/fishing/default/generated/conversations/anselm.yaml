# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "anselm"
scenes:
- id: "start"
  lines:
  - "The door opens as far as its chain."
  - "Anselm: The light is closed for repairs."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "repairs"
    text: "For eleven years?"
    to: "repairs"
  - id: "ines"
    text: "I'm looking for Inés."
    to: "ines"
  - id: "leave"
    text: "Good day."
    to: "end"
- id: "repairs"
  lines:
  - "Anselm: They are delicate repairs."
  next:
  - "hub"
- id: "ines"
  lines:
  - "Anselm: She came to tell me something. I was afraid I knew what, so I was out. Behind the door."
  next:
  - "hub"
