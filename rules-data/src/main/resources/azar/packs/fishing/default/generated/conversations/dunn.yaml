# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "dunn"
scenes:
- id: "start"
  lines:
  - "Dunn: Smoked tuna, smoked eel, smoked cheese. The hat was an accident."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "cask"
    text: "What's in the cask?"
    to: "cask"
    when: "not done:dunns-half"
  - id: "taste"
    text: "Can I try something?"
    to: "taste"
    once: true
  - id: "leave"
    text: "Another time."
    to: "end"
- id: "cask"
  lines:
  - "Dunn: What cask? That's a table. It's always been a table."
  next:
  - "hub"
- id: "taste"
  lines:
  - "Dunn: Not those! Those are grubs. They glow like that from living by the vents. Take them, before someone else tries one."
  effects:
  - "give 5 glow-grub"
  next:
  - "hub"
