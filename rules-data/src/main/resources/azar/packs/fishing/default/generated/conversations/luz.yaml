# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "luz"
scenes:
- id: "start"
  lines:
  - "A diver surfaces, looks you over, and decides to breathe."
  - "Luz: If my father sent you, he could have come. It's ninety steps. I've counted from both ends."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "between"
    text: "What happened between you?"
    to: "between"
  - id: "leave"
    text: "Mind the moray."
    to: "end"
- id: "between"
  lines:
  - "Luz: I had a son, and my father has never been able to look at him. He's eleven. He thinks it's something he did."
  next:
  - "hub"
