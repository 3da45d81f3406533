# The title, the ending, and everything drawn over the game.
theme:
  panel: art/panel.png
  slice: 6
  accent: "#ffd86e"
  color: "#fffaf0"
  outline: "#181026"
  sounds: {move: sound/tick.wav, press: sound/accept.wav, cancel: sound/back.wav, talk: sound/talk.wav}

data:
  stock: [boots, tea, fish, wick]
  wares:
    boots: {name: Feather boots, price: 25, about: "Jump much higher."}
    tea: {name: Hot tea, price: 3, about: "Restores every heart."}
    fish: {name: Smoked fish, price: 3, about: "Somebody would love this."}
    wick: {name: Long wick, price: 18, about: "One more heart."}
    hen: {name: Hen, about: "Cross, and heavier than she looks."}
    pipes: {name: Wind pipes, about: "Play them to wake sleeping stones."}
    bell: {name: Silver bell, about: "Makes ghosts drowsy."}

widgets:
  banner: {text: "{item}", scale: 2, color: "#ffd86e", panel: true, anchor: top, offset: [0, 42]}
  note: {text: "{item}", panel: true, anchor: bottom, offset: [0, -22]}

pause_menu:
  - {button: Save, if: "game.started", do: "saves.write(); ui.create('note', tr('Saved'), 1.5)"}
  - {button: Title screen, if: "scene.name ~= 'title'", do: "restart()"}

ui:
  - if: "game.started and not game.won"
    anchor: top-left
    panel: "#181026a0"
    padding: 2
    gap: 0
    row:
      - {each: "game.most_hearts", image: art/icons.json, animation: "{index <= game.hearts and 'heart' or 'heart_empty'}"}
      - {text: " "}
      - {image: art/icons.json, animation: coin}
      - {text: " {game.coins} "}
  - if: "game.started and not game.won"
    anchor: top-right
    panel: "#181026a0"
    padding: 2
    gap: 0
    row:
      - {each: "9", image: art/icons.json, animation: "{index <= game.lit and 'lamp' or 'lamp_dark'}"}
  - text: "{require('goal')()}"
    if: "game.started and not game.won and not ui.talking()"
    anchor: top-left
    offset: [0, 22]
    panel: "#181026a0"
    padding: 2

  - name: shop
    visible: false
    modal: true
    width: 190
    menu:
      - {text: "Marigold's stall", color: "#ffd86e", align: center}
      # Boots come first, so that nobody spends the coins that they need to go on.
      - each: "data.stock"
        button: "{tr(data.wares[item].name)}"
        icon: art/icons.json
        animation: "{item}"
        note: "{data.wares[item].price}"
        tooltip: "{tr(data.wares[item].about)}"
        enabled: "game.coins >= data.wares[item].price and (item == 'tea' or not game.bag[item]) and (item == 'boots' or game.bag.boots)"
        do: |
          game.coins = game.coins - data.wares[item].price
          game.bag[item] = (game.bag[item] or 0) + 1
          if item == "wick" then game.hearts, game.most_hearts = 4, 4 end
          play("sound/item.ogg")
      - {text: "Boots first, dear.", if: "not game.bag.boots", color: "#a1a1b7"}
      - {text: "Short of coins? Pip needs a hand at the mill.", if: "not game.done.hens", color: "#a1a1b7"}
      - {button: Goodbye, do: "ui.hide('shop')"}

  - name: bag
    if: "game.started"
    visible: false
    modal: true
    key: bag
    width: 170
    menu:
      - {text: Bag, color: "#ffd86e", align: center}
      - {text: "Nothing but crumbs.", if: "next(game.bag) == nil", color: "#a1a1b7"}
      - each: "game.bag"
        button: "{tr(data.wares[index].name)}"
        icon: art/icons.json
        animation: "{index}"
        note: "{item}"
        tooltip: "{tr(data.wares[index].about)}"
        do: |
          if index == "tea" and game.hearts < game.most_hearts then
            game.hearts = game.most_hearts
            game.bag.tea = item > 1 and item - 1 or nil
            play("sound/item.ogg")
          elseif index == "pipes" then
            ui.hide("bag")
            signal("pipes")
          elseif index == "hen" then
            play("sound/cluck.wav")
          end
      - {button: Close, do: "ui.hide('bag')"}

scenes:
  title:
    extends: isle
    fade_in: 1
    camera: {at: [-64, 132]}
    objects:
      - {sprite: art/hero.json, animation: idle, facing: s, at: [12, 13], size: [0.5, 0.5, 1.5], shadow: true}
      - {prefab: child, at: [10, 15]}
      - {prefab: hen, at: [11, 15]}
    ui:
      - {image: art/logo.png, anchor: top-left, offset: [0, 2]}
      - anchor: bottom-left
        offset: [10, -10]
        width: 110
        cancel: "ui.pause()"
        menu:
          - {button: Continue, if: "saves.exists()", do: "saves.load()"}
          - {button: New game, do: "go('village', {transition = 'fade', seconds = 0.5})"}
          - {button: Gallery, do: "go('gallery', {transition = 'wipe'})"}
          - {button: Settings, do: "ui.settings()"}
          - {button: Quit, do: "quit()"}

  ending:
    extends: isle
    camera: {at: [0, 110]}
    objects:
      - {sprite: art/hero.json, animation: idle, facing: s, at: [11.6, 11.6], size: [0.5, 0.5, 1.5], shadow: true}
      - {prefab: child, at: [10, 13.6]}
      - {prefab: hen, at: [10, 15]}
      - {prefab: hen, at: [11.4, 14.4]}
      - {prefab: gale, at: [7.4, 8.6, 1], tint: "#ffd8b0", light: false}
      - {prefab: ferryman, at: [13.4, 10.6]}
      - {prefab: street_lamp, at: [4, 8]}
      - {prefab: street_lamp, at: [19, 8]}
    ui:
      - {text: The isle is alight, scale: 2, color: "#ffd86e", panel: true, anchor: top}
      - anchor: bottom
        align: center
        menu:
          - {text: "Nine lanterns and a beacon, in {math.ceil(game.seconds / 60)} min. Thank you for playing."}
          - {button: Title screen, do: "restart()"}
    on:
      start: |
        game.dusk = 0.8
        find("shy_ghost"):destroy()
      every 0.4: |
        local at = vec(math.random(2, 18), math.random(2, 18), 5)
        spawn("sparkle", {at = at, z = 1, emitter = {burst = 40, speed = {70, 90}, life = {1, 1.6}, gravity = {0, 20}, blend = "add"}})
