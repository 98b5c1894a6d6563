# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "sefa"
scenes:
- id: "start"
  lines:
  - "A bucket of water arrives from the gallery, followed by a voice."
  - "Sefa: That was the warning."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "ines"
    text: "Inés sent me. In a way."
    to: "ines"
  - id: "help"
    text: "I only want to help."
    to: "help"
  - id: "leave"
    text: "I'll go and dry off."
    to: "end"
- id: "ines"
  lines:
  - "Sefa: She came here to be kind to me. Me! With her husband drowned off my own reef. I've never been so insulted."
  next:
  - "hub"
- id: "help"
  lines:
  - "Sefa: Then fish. Nobody ever said a stupid thing while fishing, provided they were alone."
  next:
  - "hub"
