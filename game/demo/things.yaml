# Things to light, open, pick up and walk through. The hero sends `signal use` to the nearest object
# that is tagged `usable`.
prefabs:
  sparkle:
    emitter: {sprite: art/spark.png, burst: 14, rate: 0, life: [0.4, 0.9], speed: [20, 60], spread: 360, drag: 2, offset: [0, -10], opacity: [1, 0], destroy: true}

  coin:
    sprite: art/coin.json
    animation: spin
    body: {size: [0.7, 0.7, 1], solid: false}
    light: {radius: 18, color: "#ffb040", intensity: 0.3, offset: [0, -8]}
    on:
      start: "self.animation_time = math.random()"
      touch hero: |
        game.coins = game.coins + 1
        play("sound/coin.wav")
        spawn("sparkle", {at = self.at, emitter = {burst = 5}})
        self:destroy()

  halo: {sprite: art/glow.png, origin: center, blend: add, tint: "#ff8030", opacity: 0.4, size: [0.1, 0.1, 0.1]}

  street_lamp:
    sprite: art/lantern.json
    animation: lit
    body: {size: [0.4, 0.4, 2.5], solid: true}
    light: {radius: 110, color: "#ff9038", intensity: 0.6, flicker: 0.08, offset: [0, -12]}
    children:
      - {prefab: halo, name: halo, at: [0.3, 0.3, 1.9]}

  dark_lantern:
    extends: street_lamp
    tags: [usable]
    state: dark
    states:
      dark:
        animation: dark
        light: {intensity: 0}
        on:
          enter: "self:child('halo').opacity = 0"
          signal use: |
            game.lit = game.lit + 1
            game.hearts = 3
            play("sound/light.ogg")
            flash(0.3, "#ffe0a060")
            spawn("sparkle", {at = self.at + vec(0, 0, 1)})
            self:child("halo"):tween({opacity = 0.4}, 0.6)
            self:tween({["light.intensity"] = 0.6}, 0.6)
            ui.create("note", tr("{game.lit} of 6 lanterns lit"), 2.5)
            signal("light", self)
            saves.write()
            self.state = "lit"
      lit: {animation: lit, tags: []}

  gateway:
    sprite: art/portal.json
    animation: closed
    vars: {needs: 0}          # lanterns
    body: {size: [1, 1, 3], solid: false}
    portal: {who: hero, transition: rgb_split, seconds: 0.8, open: false}
    on:
      touch hero: |
        if self.portal.open then
          play("sound/portal.ogg")
        else
          ui.create("note", tr("The arch sleeps until the lanterns here are lit."), 3)
        end
    when:
      - if: "game.lit >= self.needs"
        do: |
          self.portal.open = true
          self.animation = "open"
          self.light = {radius = 70, color = "#b080ff", intensity = 0.45, offset = {0, -20}}

  chest:
    extends: prop
    animation: chest
    tags: [usable]
    vars: {coins: 3, holds: ""}
    on:
      signal use: |
        self.tags = {}
        self.animation = "chest_open"
        game.coins = game.coins + self.coins
        play("sound/item.ogg")
        spawn("sparkle", {at = self.at})
        ui.create("note", tr("Found {n} coins", {n = self.coins}), 2.5)
        if self.holds ~= "" then
          game.bag[self.holds] = 1
          say("Under the coins: [gold]{ware}[/].", {with = {ware = tr(data.wares[self.holds].name)}})
        end

  well:
    sprite: art/buildings.json
    animation: well
    body: {size: [0.95, 0.95, 2], solid: true}
    tags: [usable]
    on:
      signal use: |
        play("sound/splash.wav")
        say("Far down the well you can see... the sky.")

  sign: {extends: prop, animation: sign, tags: [usable], body: {size: [0.5, 0.3, 1.2]}}

  # A stone that hangs in the air. Its body is a little wider than it looks, to be kind.
  raft:
    sprite: art/props.json
    animation: raft
    size: [1, 1, 0.5]
    body: {size: [1.3, 1.3, 0.5], solid: true, platform: true, passes_map: true}
    light: {radius: 30, color: "#80e0ff", intensity: 0.35, offset: [0, -8]}
