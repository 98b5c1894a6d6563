# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "odile"
scenes:
- id: "start"
  lines:
  - "Odile: Wipe your feet. Not on that, that's the menu."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "bread"
    text: "Did Inés come in before she left?"
    to: "bread"
  - id: "scraps"
    text: "Any scraps for bait?"
    to: "scraps"
    once: true
  - id: "leave"
    text: "Just warming up."
    to: "end"
- id: "bread"
  lines:
  - "Odile: She bought a week's bread and paid off her slate. Thirty years of slate! I nearly sent for the doctor."
  next:
  - "hub"
- id: "scraps"
  lines:
  - "Odile: These shrimp were the special on Monday. The fish won't know what day it is."
  effects:
  - "give 5 shrimp"
  next:
  - "hub"
