# The climax. In each of three rounds the hero lights four braziers, while the Gale throws frost.
data:
  rounds:
    - {every: 1.9, count: 3, spread: 36, speed: 3.6, spin: 0}
    - {every: 2.3, count: 20, spread: 360, speed: 3.2, spin: 9}
    - {every: 0.5, count: 4, spread: 360, speed: 3, spin: 17}

prefabs:
  frost:
    sprite: art/frost.png
    origin: [4, 10]
    brightness: 1.6
    light: {radius: 16, color: "#80e0ff", intensity: 0.8, offset: [0, -6]}
    shadow: true
    body: {size: [0.3, 0.3, 0.4], solid: false, passes_map: true}
    projectile: {range: 8, stops_at: [hero]}
    on:
      touch hero: "other:signal('hurt')"
      signal lull: "self:destroy()"

  gale:
    sprite: art/gale.json
    opacity: 0.9
    size: [1.2, 1.2, 3.5]
    light: {radius: 80, color: "#6090ff", intensity: 0.35, offset: [0, -30]}
    gun: {prefab: frost, trigger: none, offset: [0, 0, -0.9]}
    on:
      signal lull: "self.gun.trigger = 'none'"

scenes:
  storm:
    extends: outdoors
    music: sound/storm.ogg
    camera: {follow: hero, bounds: [-250, -72, 500, 280]}
    vars: {round: 1, burning: 0, faints: 0}
    map:
      rows:
        - "    sssssss    "
        - "   sssnnnsss   "
        - "  ssssnnnssss  "
        - " smmssnnnssmss "
        - "ssmssssssssssss"
        - "sssssssssssssss"
        - "snnnssnnnssnnns"
        - "snnnssnnnssnnns"
        - "snnnssnnnssnnns"
        - "sssssssssssssss"
        - "ssssssssssssmss"
        - " ssmssnnnssmms "
        - "  ssssnnnssss  "
        - "   sssnnnsss   "
        - "    sssssss    "
      elevation: 2
    objects:
      - {prefab: hero, name: hero, at: [10, 10, 3]}
      - {name: from_ruins, tags: [arrival], at: [10, 10, 3]}
      - {prefab: relic, name: great_lamp, animation: great_lamp, at: [7, 7, 3], body: {size: [1.4, 1.4, 1]}}
      - {prefab: gale, name: gale, at: [7, 7, 4]}
      - {prefab: ring_brazier, at: [7, 2, 3]}
      - {prefab: ring_brazier, at: [12, 7, 3]}
      - {prefab: ring_brazier, at: [7, 12, 3]}
      - {prefab: ring_brazier, at: [2, 7, 3]}
      - {prefab: pillar, at: [4, 0, 3]}
      - {prefab: pillar, at: [0, 4, 3]}
      - {prefab: pillar, at: [10, 0, 3]}
      - {prefab: pillar, at: [0, 10, 3]}
      - {prefab: stump, at: [14, 4, 3]}
      - {prefab: stump, at: [4, 14, 3]}
      - name: snow
        z: 1
        at: [7, 7, 4]
        emitter: {rate: 70, area: [700, 320], life: [0.6, 1.2], speed: [120, 200], direction: 160, spread: 8, size: [2, 1], colors: [white]}
    ui:
      - {bar: "{16 - 4 * scene.round - scene.burning}", max: 12, width: 120, color: "#6cc0d2", anchor: bottom, if: "scene.state == 'fighting'"}
    on:
      start: |
        game.hearts = game.most_hearts
        wait(1)
        say("Three hundred winters I have been cold. If I cannot be warm, nobody shall!", data.cast.gale)
    state: gusting
    states:
      gusting:
        on:
          enter: |
            signal("lull")
            play("sound/gust.ogg")
            wait(shake(3, 1.2))
            scene.burning = 0
            signal("gust")
            scene.state = "fighting"
      fighting:
        on:
          enter: |
            local gun = find("gale").gun
            for key, value in pairs(data.rounds[scene.round]) do gun[key] = value end
            gun.every = gun.every * (1 + 0.25 * scene.faints) * (game.bag.bell and 1.25 or 1)
            gun.aim = scene.round == 1 and "hero" or nil
            gun.trigger = "auto"
          # Each time that the hero faints, the round starts again a little more gently.
          signal woken: "scene.faints, scene.state = scene.faints + 1, 'gusting'"
        when:
          - if: "scene.burning == 4"
            do: "scene.state = 'thawing'"
      thawing:
        on:
          enter: |
            local gale, lamp = find("gale"), find("great_lamp")
            signal("lull")
            game.hearts = math.min(game.hearts + 1, game.most_hearts)
            play("sound/light.ogg")
            flash(0.5, "#ffe0a0")
            wait(gale:tween({scale = 1 - 0.12 * scene.round}, 0.8))
            if scene.round < 3 then
              say(scene.round == 1 and tr("Pah! Four candles. I have blown out stars!") or tr("My beard is dripping! Stop that at once!"), data.cast.gale)
              scene.round, scene.state = scene.round + 1, "gusting"
              return
            end
            music(nil, {fade = 2})
            find("snow").emitter.active = false
            say("What is this? I can feel my toes. I have not even got toes.", data.cast.gale)
            say("That is called being warm. There is room by the beacon, if you will stop blowing on it.", data.cast.hero)
            say("Nobody ever asked me in before. Hold up your flame, little one. I shall blow gently.", data.cast.gale)
            wait(gale:tween({at = {5.4, 8.6, 3.3}, tint = "#ffd8b0"}, 1.2))
            play("sound/flame.wav")
            lamp.animation = "great_lamp_lit"
            lamp.light = {radius = 220, color = "#ffb060", intensity = 0.7, flicker = 0.1, offset = {0, -24}}
            wait(2)
            game.done.gale = true
            go("ruins", {entrance = "from_storm", transition = "fade", color = "#fff3cd", seconds = 1.2})
