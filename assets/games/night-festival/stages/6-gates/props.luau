--!strict
-- Scenery that a card sets up. A card's tasks stop when it ends, so they cannot put it away themselves.
local props = {}

local shown: { Sprite } = {}

-- Fades a sprite in behind the play.
function props.show(options: SpriteOptions): Sprite
	local opacity = options.opacity or 1
	options.layer, options.opacity = "backdrop", 0
	local prop = sprite(options)
	prop:set({ opacity = opacity }, 50)
	table.insert(shown, prop)
	return prop
end

-- Returns `card`, followed by taking its sprites away and setting the view straight.
function props.clearedAfter(card: (boss: Enemy?) -> (Ending, number)): (boss: Enemy?) -> (Ending, number)
	return function(owner: Enemy?): (Ending, number)
		local ending, bonus = card(owner)
		for _, prop in shown do
			prop:remove(20)
		end
		table.clear(shown)
		view({ angle = 0, zoom = 1 }, 30)
		return ending, bonus
	end
end

return props
