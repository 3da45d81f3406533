# The hero, the villagers and the ghosts.
data:
  cast:
    hero: {name: Ember, portrait: art/hero_face.png}
    keeper: {name: Old Tallow, portrait: art/keeper_face.png}
    trader: {name: Marigold, portrait: art/trader_face.png, cancel: 2}
    ferryman: {name: Reed, portrait: art/ferryman_face.png}
    child: {name: Pip, portrait: art/child_face.png}
    cat: {name: Biscuit, portrait: art/cat_face.png}
    ghost: {name: A shy ghost, portrait: art/ghost_face.png}
    nanny: {name: Nanny Mist, portrait: art/nanny_face.png}
    gale: {name: The Gale, portrait: art/gale_face.png}
  cloak:
    red: ["#31142f", "#631c3a", "#9c2842", "#d64542", "#ef714a", "#ffae73"]
    sky: ["#211442", "#3a206b", "#5a319c", "#8c55c5", "#b586e6", "#e6c2f7"]

prefabs:
  hero:
    sprite: art/hero.json
    body: {size: [0.5, 0.5, 1.5]}
    walker: {speed: 4, jump: 1.3, step: 0.55}
    shadow: true
    light: {radius: 84, color: "#ffb060", intensity: 0.3, flicker: 0.05, offset: [0, -10]}
    vars: {near: false}
    children:
      - {name: bubble, sprite: art/icons.json, animation: talk, at: [0, 0, 2.7], size: [0.1, 0.1, 0.1], visible: false}
    on:
      start: "game.started = true"
      tick: |
        self.near = false
        local nearest = 1.6
        for _, thing in ipairs(find_all("usable")) do
          local distance = self:distance(thing)
          if distance < nearest then self.near, nearest = thing, distance end
        end
        self:child("bubble").visible = self.near ~= false and not game.won
        self.light.intensity = 0.15 + 0.45 * game.dusk
        self.walker.jump = game.bag.boots and 2.3 or 1.3
      press use: "if self.near and self.near.alive then self.near:signal('use', self) end"
      jump: "play('sound/jump.wav')"
      land: "play('sound/land.wav')"
      signal reward: |
        game.coins = game.coins + other
        play("sound/item.ogg")
        spawn("sparkle", {at = self.at})
        ui.create("note", tr("+{n} coins", {n = other}), 2.5)
      signal pipes: |
        play("sound/pipes.ogg")
        spawn("sparkle", {at = self.at + vec(0, 0, 1), emitter = {sprite = "art/note.png", burst = 8, life = {1, 1.6}}})
      signal hurt: |
        if self.state == "fainted" then return end
        game.hearts = game.hearts - 1
        play("sound/hurt.wav")
        rgb_split(4, 0.4)
        shake(3, 0.25)
        if game.hearts == 0 then self.state = "fainted" end
        self.opacity = 0.4
        wait(self:tween({opacity = 1}, 1.2))
    state: awake
    states:
      awake: {grey: 0, walker: {control: player}}
      fainted:
        grey: 1
        walker: {control: none}
        on:
          enter: |
            play("sound/lose.ogg")
            wait(fade(1, 0.8) + 0.4)
            self:teleport(find("arrival").at)
            game.hearts = game.most_hearts
            signal("woken")
            fade(0, 0.8)
            self.state = "awake"

  villager:
    tags: [usable]
    body: {size: [0.6, 0.6, 1.7], solid: true}
    facing: s
    shadow: true

  keeper:
    extends: villager
    sprite: art/keeper.json
    on:
      signal use: |
        self:face(other)
        local keeper = data.cast.keeper
        if not game.done.keeper then
          game.done.keeper = true
          say("There you are, Ember! A cold wind has blown out all [gold]nine lanterns[/], and the [gold]beacon[/] with them.", keeper)
          say("Without its light the isle will drift, and the ghosts cannot find their way home.", keeper)
          say("My little flame should be enough for nine.", data.cast.hero)
        end
        if game.lit < 3 then
          say("One is over the stream, one up the stone ledges, and one by the mill, across the long bridge. Those three wake the [violet]arch[/] on the hill.", keeper)
        elseif not game.bag.boots then
          say("The cliffs at the falls are too high for plain shoes. Go and see Marigold.", keeper)
        else
          say("Up the hill and through the arch, now. A lit lantern will mend you, and calm any ghost nearby.", keeper)
        end

  trader:
    extends: villager
    sprite: art/trader.json
    vars: {greeting: "Evening, dear. Something for the road?"}
    on:
      signal use: |
        self:face(other)
        if ask(self.greeting, {"Let me look", "Not now"}, data.cast.trader) == 1 then ui.show("shop") end

  ferryman:
    extends: villager
    sprite: art/ferryman.json
    on:
      signal use: |
        self:face(other)
        local ferryman = data.cast.ferryman
        if not game.bag.pipes then
          say("The stones only fly for my [gold]wind pipes[/], and the ghosts have hidden them. I heard giggling in the cave under the bridge.", ferryman)
        elseif not game.done.ferryman then
          game.done.ferryman = true
          say("My pipes! Brr, they would freeze to my lips. You keep them, and take this for your trouble.", ferryman)
          signal("reward", 5)
          say("Wherever stones shimmer, open your [gold]bag[/] and play.", ferryman)
        else
          say("Mind the gap. If you fall, the wind will carry you back.", ferryman)
        end

  child:
    extends: villager
    sprite: art/child.json
    on:
      signal use: |
        self:face(other)
        local child = data.cast.child
        if game.done.hens then
          say("I hid my treasure behind the red house. Oh! That was a secret.", child)
          say("Here is another: the cat can talk. She just never does on an empty stomach.", child)
        elseif game.bag.hen == 4 then
          game.bag.hen, game.done.hens = nil, true
          say("Butter, Crumb, Pudding and Duchess! Here, have all my egg money.", child)
          signal("reward", 15)
        else
          say("The wind blew the coop open! Catch my [gold]four hens[/], and you can have my egg money.", child)
          say("Two run, one hides in the wheat, and Duchess thinks that she owns the mill.", child)
        end

  cat:
    extends: villager
    sprite: art/cat.json
    body: {size: [0.4, 0.4, 0.8]}
    on:
      signal use: |
        local cat = data.cast.cat
        play("sound/meow.wav")
        if not game.bag.fish then
          say("Mrrp.", cat)
          return
        end
        game.bag.fish = nil
        say("At last, someone with manners. I was the first keeper of this isle, nine lives ago.", cat)
        say("Have my old cloak. It is woven from the sky, and leaves a little behind as you run.", cat)
        play("sound/item.ogg")
        spawn("sparkle", {at = other.at})
        other.palette = {from = data.cloak.red, to = data.cloak.sky}
        other.trail = {count = 4, gap = 3}
        other.walker.speed = 4.6

  spirit:
    sprite: art/ghost.json
    opacity: 0.7
    body: {size: [0.6, 0.6, 1.5], solid: false}
    light: {radius: 40, color: "#6090ff", intensity: 0.35, offset: [0, -14]}

  shy_ghost:
    extends: spirit
    tags: [usable]
    opacity: 0.5
    walker: {speed: 0.7, control: none}
    patrol: {points: [[0, 0], [1.6, 1]], relative: true, pause: 2}
    on:
      signal use: |
        local ghost = data.cast.ghost
        if game.bag.bell then
          say("The [gold]Gale[/] is the oldest of us, and the coldest. Be kind to him, if you can.", ghost)
        elseif not game.bag.tea then
          say("We are not wicked, only cold. The others will run at your flame, and it stings when they hug you. Oh, for some [gold]hot tea[/]...", ghost)
        elseif ask("Is that [gold]hot tea[/]? I have been cold for a hundred years.", {"Have it", "Not now"}, ghost) == 1 then
          game.bag.tea = game.bag.tea > 1 and game.bag.tea - 1 or nil
          game.bag.bell = 1
          play("sound/item.ogg")
          say("It goes right through me. Lovely! Take my [gold]silver bell[/]: it makes us drowsy.", ghost)
        end

  ghost:
    extends: spirit
    walker: {speed: 2.1, step: 0.55, control: none}
    chase: {target: hero, range: 4.5, sight: true}
    vars: {home: false}
    state: haunting
    on:
      start: "self.home = self.at"
      signal light: |
        if self:distance(other) < 7 then
          self.state = "resting"
          wait(self:tween({opacity = 0, ["light.intensity"] = 0}, 1))
          spawn("coin", {at = self.at})
          self:destroy()
        end
    states:
      haunting:
        chase: {range: 4.5}
        on:
          touch hero: |
            other:signal("hurt")
            self.state = "fading"
        when:
          - if: "self.chase.chasing"
            do: "play('sound/ghost.ogg', {at = self})"
      fading:
        chase: {range: 0.01}
        on:
          enter: |
            wait(self:tween({opacity = 0}, 0.4))
            self:teleport(self.home)
            wait(self:tween({opacity = 0.7}, 2))
            self.state = "haunting"
      resting: {chase: {range: 0.01}}
    when:
      # The bell keeps ghosts slow enough to stroll past.
      - if: "game.bag.bell"
        do: "self.walker.speed = 1"
