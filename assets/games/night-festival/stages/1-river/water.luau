--!strict
-- What the river's waves, cards and bosses share.
local water = {}

function water.place(foe: Enemy): (number, number)
	local x, y = foe:position()
	assert(x and y, "it has gone")
	return x, y
end

-- Fires `volley` as paper lanterns, which stay upright.
function water.lamps(volley: FireOptions): Bullets
	volley.shape, volley.size, volley.hitbox, volley.rotation = "river-lamp", 20, 3.2, 0
	return fire(volley)
end

-- Has all but a `share` of a series fade after `frames` more, so that an easy pattern is still full to look at.
function water.thinned(path: Motion, index: number, share: number, frames: number): Motion
	return if index * share % 1 < share then path else path:expire(frames)
end

-- A harmless ring that spreads behind the action.
function water.ripple(x: number, y: number, size: number, color: Color)
	local wave = sprite { figure = "wave", x = x, y = y, size = 0, color = color, opacity = 0.6, layer = "backdrop" }
	wave:set({ size = size }, 60, "out")
	wave:remove(60)
end

return water
