# Made by azar pack generate. Edit sources/, or override an entry in authored/.
- id: "sefa-lit"
  conversation: "sefa"
  when: "done:ember-lamp"
  scenes:
  - id: "start"
    lines:
    - "Sefa is up on the gallery. The bucket has a geranium in it."
    - "Sefa: Anselm blinks his lamp at me at nine. It's against regulations. I blink back."
    choices:
    - id: "leave"
      text: "Good night, Sefa."
      to: "end"
