# The game that the manual's fragments are played in. It has what they mention and do not define.
format: 1
include: [fragment.yaml]
start: field
vars: {coins: 0, gold: 0, day: 1, name: Ada, started: true, finished: false}
prefabs:
  coin:
    on: {touch hero: "game.coins = game.coins + 1; self:destroy()"}
scenes:
  field:
    camera: {follow: hero}
    objects:
      - {name: hero, at: [20, 20], body: {size: [8, 8]}, walker: true}
      - {prefab: coin, at: [60, 20], body: {size: [8, 8], solid: false}}
    when:
      - {if: "game.coins == 1", do: "wait(0.5); go('ending')"}
  cave:
    objects:
      - {name: mouth, at: [8, 8]}
  ending: {}
