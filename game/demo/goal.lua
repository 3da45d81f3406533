-- What to do next, for the corner of the screen.
return function()
  local done, bag, here = game.done, game.bag, scene.name
  if here == "storm" then
    return scene.state == "fighting" and tr("Stand in each ring to light it. Jump the frost!") or tr("Thaw the Gale.")
  end
  if game.lit == 0 and not done.keeper and here == "village" then return tr("Talk to the keeper by the well.") end
  if here == "meadow" and not done.hens then
    return bag.hen == 4 and tr("Take the hens to Pip.") or tr("Catch Pip's hens: {n} of 4", {n = bag.hen or 0})
  end
  if not done.terrace_lantern then return tr("Light the lantern over the village stream.") end
  if not done.ledge_lantern then return tr("Light the lantern up the village ledges.") end
  if not done.mill_lantern then return tr("Light the lantern by the mill.") end
  if not bag.boots then
    if game.coins >= data.wares.boots.price then return tr("Buy boots at Marigold's stall.") end
    return done.hens and tr("Gather coins for Marigold's boots.") or tr("Help Pip at the mill.")
  end
  if here == "village" or here == "meadow" then return tr("Take the arch on the village hill.") end
  if here == "grotto" and count("ice") > 0 then return tr("Wake the great crystal, and play its song back.") end
  if not done.grotto_lantern then return tr("Light the lantern in the cave by the waterfall.") end
  if not bag.pipes then return tr("Open the chests in the cave.") end
  if not done.cliff_lantern then return tr("Light the lantern above the falls.") end
  if not done.stones then return tr("Cross the high bridge, and play the pipes from your bag.") end
  if not done.islet_lantern then return tr("Cross the flying stones.") end
  if here == "garden" and not done.garden_lantern then
    if scene.home == 3 then return tr("Light the garden's lantern.") end
    return tr("Lead the little ghosts to their nanny: {scene.home} of 3")
  end
  if not done.garden_lantern then return tr("Climb the Windy Stair, beyond the islet's arch.") end
  if here == "crypt" and count("ice") > 0 then return tr("Lead the light to the braziers.") end
  if here == "garden" then return tr("Take the arch to the Old Light.") end
  if not done.grave_lantern then return tr("Light the lantern above the graves.") end
  if here == "ruins" and count("ice") > 0 then return tr("Stand by each of three braziers to thaw the tomb.") end
  if not done.crypt_lantern then return tr("Light the lantern inside the tomb.") end
  if not done.causeway then return tr("Push three stones onto their rings.") end
  return tr("Light the beacon.")
end
