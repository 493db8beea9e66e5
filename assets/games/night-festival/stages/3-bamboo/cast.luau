--!strict
-- The grove's midboss and boss, and how each comes and goes.
local festival = require("@pack/lib/festival")
local talk = require("./talk")

-- A harmless flame that swells where it is lit.
local function kindle(x: number, y: number, size: number, color: string): Sprite
	local flame = sprite { figure = "stray-flame", x = x, y = y, size = 0, color = color }
	flame:set({ size = size }, 14, "out")
	return flame
end

-- The puff of leaves in which a fox changes shape.
local function puff(x: number, y: number)
	sound("firework", { x = x, pitch = 5 })
	firework { x = x, y = y, color = "gold", radius = 110 }
	for index = 1, 28 do
		local angle, reach = index * 137.5, 70 + 5 * index
		local leaf = sprite { figure = "bamboo-leaf", x = x, y = y, size = 28, angle = angle, color = "green" }
		leaf:set({ x = x + reach * cos(angle), y = y + reach * sin(angle), angle = angle + 200 }, 60, "out")
		leaf:remove(60)
	end
end

-- Flames light in pairs along a road that narrows into the distance, from its near end or its far one.
local function lightRoad(from: number, to: number, color: string)
	for step = from, to, math.sign(to - from) do
		local near = 0.8 ^ step
		for _, side in { -1, 1 } do
			local flame = kindle(192 + side * (20 + 150 * near), 430 * near - 10, 10 + 26 * near, color)
			spawn(function()
				wait(80)
				flame:remove(30)
			end)
		end
		sound("spark", { pitch = 2 * step - 8 })
		wait(8)
	end
end

local mayoi: festival.Boss = {
	name = "Mayoi, the Light off the Path",
	figure = "foxfire",
	color = "teal",
	backdrop = "bamboo",
	stage = 3,
	cards = "foxfire-cards",
	-- False lights draw the view this way and that, and then run together.
	enter = function(self: Enemy)
		local lights: { Sprite } = {}
		for index = 1, 7 do
			local x = 192 + 150 * sin(index * 140)
			lights[index] = kindle(x, 300 - 34 * index, 40, "teal")
			sound("spark", { x = x, pitch = index })
			view({ angle = (x - 192) / 60, zoom = 1.06 }, 14)
			wait(14)
		end
		view({ angle = 0, zoom = 1 }, 40)
		self:move(192, 112, 40)
		for _, light in lights do
			light:set({ x = 192, y = 112 }, 40, "in")
			light:remove(50)
		end
		wait(40)
		sound("firework", { pitch = 7 })
		firework { color = "teal", x = 192, y = 112, radius = 90 }
		wait(25)
	end,
	-- The mask drops, and what is left of the flame shows the right way at last.
	fall = function(self: Enemy)
		local x, y = self:position()
		assert(x and y, "it has gone")
		view { shake = 4 }
		view({ shake = 0 }, 30)
		self:defeat()
		local mask = sprite { figure = "foxfire-mask", x = x, y = y, size = 44 }
		mask:set({ x = x + 50, y = 490, angle = 300 }, 110, "in")
		wait(40)
		lightRoad(0, 9, "teal")
		mask:remove()
	end,
}

local sasame: festival.Boss = {
	name = "Sasame, Bride of the Grove",
	figure = "fox",
	color = "gold",
	backdrop = "bamboo-crown",
	music = "sasame",
	stage = 3,
	cards = "bride-cards",
	before = talk.before,
	after = talk.after,
	-- Her litter comes down a road of foxfire.
	enter = function(self: Enemy)
		self:set { figure = "litter" }
		self:move(192, 112, 150)
		lightRoad(9, 0, "orange")
		view({ zoom = 1.05 }, 70)
		wait(80)
		puff(192, 112)
		self:set { figure = "fox" }
		view({ zoom = 1 }, 20, "out")
		wait(50)
	end,
	-- Her nine tails go out one by one, and the litter bears her off.
	fall = function(self: Enemy)
		local x, y = self:position()
		assert(x and y, "it has gone")
		view({ shake = 3 }, 80)
		for tail = -4, 4 do
			local tipX = x + 70 * sin(tail * 29)
			firework { x = tipX, y = y - 70 * cos(tail * 29), color = hsv(25 + 7 * tail), radius = 45 }
			sound("enemy-down", { x = tipX, pitch = tail })
			wait(9)
		end
		self:defeat()
		puff(x, y)
		view({ shake = 0 }, 30)
		local litter = sprite { figure = "litter", x = x, y = y, size = 84, color = "gold" }
		litter:set({ x = 192, y = -30, size = 24 }, 130, "in")
		wait(30)
		lightRoad(0, 9, "orange")
		litter:remove(30)
	end,
}

return { mayoi = mayoi, sasame = sasame }
