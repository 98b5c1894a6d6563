defaultEpitaph: I came this far, and no farther.

voices:
  - Down is the only way that the stairs remember.
  - Rest before the door, not after it.
  - What you carry, you will be asked to put down.
  - It was quiet here before you came.
voiceSignature: An ownerless voice
voiceNotice: Nobody is behind these words. It is Limbo, talking to itself.

soulEpitaph: "It fell beside {name} in circle {circle}."
orphanEpitaphs:
  - It was here before the first step was cut.
  - No hand ever fed it.
  - It waits for nobody in particular.
orphanSignature: Nobody

spectreNames: [A Shade of Limbo, The Unremembered, A Shape in the Fog]
