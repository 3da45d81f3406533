prefabs:
  thing:
    shape: {kind: rect, size: [4, 4], color: white}
  hero:
    extends: thing
    body: {size: [0.5, 0.5]}
    walker: {speed: 4}
    vars: {health: 3}
    children:
      - {name: lamp, light: {radius: 20}}
  coin:
    extends: thing
    tags: [loot]
    on:
      touch hero: |
        game.coins = game.coins + 1
        self:destroy()
  guard:
    sprite: blank
    timer: {seconds: 9, loop: true}
    vars: {naps: 0}
    state: awake
    states:
      awake:
        on:
          every 0.1: "self.state = 'asleep'"
      asleep:
        opacity: 0.5
        on:
          enter: |
            wait(5)
            self.naps = self.naps + 1
