# A game of format 1, with a test script, a player's files and a replay that were made from it.
# Every later version must read them all as they are, so never edit or remake them.
format: 1
title: Format One
id: "f1"
screen: {size: [160, 120], scale: integer}
unit: pixel
start: title
include: [things.yaml]
vars: {coins: 0, name: "", bag: [], chosen: null, odd: null, place: null, friend: null}
profile: {best: 0, seen: {}}
data: {stock: [{name: Oil, price: 5}, {name: Rope, price: 9}]}
input: {shop: [i, pad_y], load: [l]}
images:
  blank: {size: [8, 8]}
fonts:
  large: {size: 24}
languages:
  en: {name: English}
  fr: {name: Français, strings: {"Coins: [gold]{game.coins}[/]": "Pièces : [gold]{game.coins}[/]"}}
saves:
  label: "{game.coins}"
  version: 2
  migrate: "game.coins = old.gold"
theme: {accent: "#ffcb5c", reveal: 0}
widgets:
  toast: {text: "{item}", panel: true, anchor: top}
ui:
  - {text: "Coins: [gold]{game.coins}[/]", anchor: top-left}
pause_menu:
  - {button: "1", do: "saves.write()"}
on:
  press load: "saves.load()"
  press jump: "game.coins = game.coins + profile.best + math.random(1000)"
scenes:
  title:
    background: "#102030"
    ui:
      - {name: entry, field: "", bind: "game.name", font: large}
      - name: shop
        visible: false
        modal: true
        key: shop
        menu:
          - each: "data.stock"
            button: "{item.name}"
            note: "{item.price}"
            do: |
              table.insert(game.bag, item)
              ui.hide("shop")
  field:
    unit: tile
    remember: true
    camera: {follow: hero}
    vars: {visits: 0}
    map:
      tile: [8, 8]
      legend:
        "#": {color: gray, solid: true, class: wall}
        ".": {color: green, class: grass}
        "c": {color: green, prefab: coin}
      rows:
        - "########"
        - "#..c...#"
        - "#......#"
        - "########"
    objects:
      - {prefab: hero, name: hero, at: [1, 1]}
      - {prefab: guard, name: guard, at: [5, 2]}
      - {name: door, at: [6, 1], size: [1, 1], portal: {to: cave, entrance: mouth}}
    on:
      enter: "scene.visits = scene.visits + 1"
    when:
      - if: "game.coins >= 1"
        do: |
          ui.create("toast", require("tally").of(game.coins))
  cave:
    extends: title
    ambient: "#334"
    objects:
      - {name: mouth, at: [40, 50]}
      - {prefab: guard, name: sentry, at: [90, 90]}
