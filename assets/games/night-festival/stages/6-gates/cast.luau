--!strict
-- The stair's midboss and boss, and how they come and go.
local festival = require("@pack/lib/festival")
local talk = require("./talk")

-- Stone lamps in two files up the stair, each pair `gap` frames after the last.
local function eachLamp(gap: number, show: (lamp: Sprite) -> ())
	for step = 1, 6 do
		for side = -1, 1, 2 do
			local x, y = 192 + side * (186 - 22 * step), 450 - 54 * step
			show(sprite { figure = "stone-lamp", x = x, y = y, size = 72 - 7 * step, opacity = 0, layer = "backdrop" })
		end
		sound("item", { pitch = 2 * step - 14 })
		wait(gap)
	end
end

local akari: festival.Boss = {
	name = "Akari, Usher of the Stair",
	figure = "lantern",
	color = "violet",
	backdrop = "gates",
	stage = 6,
	cards = "usher-cards",
	enter = function(boss: Enemy)
		boss:move(192, 112, 120)
		eachLamp(16, function(lamp: Sprite)
			lamp:set({ opacity = 1 }, 10)
			spawn(function()
				wait(100)
				lamp:remove(40)
			end)
		end)
		wait(24)
		firework { x = 192, y = 112, color = "violet", radius = 80 }
		wait(20)
	end,
	-- She bows, and the lamps go out after her.
	fall = function(boss: Enemy)
		boss:move(192, 140, 30)
		eachLamp(12, function(lamp: Sprite)
			lamp:set { opacity = 1 }
			lamp:remove(40)
		end)
		boss:move(192, 90, 50)
		wait(50)
	end,
}

local kagiya: festival.Boss = {
	name = "Kagiya, Keeper of the Keys",
	figure = "key",
	color = "gold",
	backdrop = "gates-summit",
	music = "kagiya",
	stage = 6,
	cards = "key-cards",
	before = talk.before,
	after = talk.after,
	-- Two doors slam across the sky, a key turns in them, and she is behind them when they part.
	enter = function(boss: Enemy)
		local doors = {}
		for side = -1, 1, 2 do
			doors[side] =
				sprite { figure = "storehouse-door", x = 192 + 290 * side, y = 224, size = 448, layer = "bullets" }
			doors[side]:set({ x = 192 + 96 * side }, 36, "in")
		end
		wait(36)
		sound("bomb")
		view { shake = 6 }
		view({ shake = 0 }, 24)
		boss:move(192, 112)
		local key =
			sprite { figure = "door-key", x = 192, y = 224, size = 260, color = "gold", opacity = 0, layer = "hud" }
		key:set({ size = 110, opacity = 1 }, 30, "out")
		for turn = 1, 2 do
			wait(34)
			key:set({ angle = 90 * turn }, 12)
			sound("countdown", { pitch = 5 * turn - 10 })
		end
		wait(24)
		key:remove(16)
		for side, door in doors do
			door:set({ x = 192 + 290 * side }, 70)
		end
		firework { x = 192, y = 112, color = "gold", radius = 150 }
		wait(70)
		for _, door in doors do
			door:remove()
		end
	end,
	-- Her keys fly off the ring and burst, and the day comes up.
	fall = function(boss: Enemy)
		local day = sprite { figure = "daybreak", x = 192, y = 224, size = 448, opacity = 0, layer = "backdrop" }
		day:set({ opacity = 1 }, 150)
		boss:move(192, 150, 150)
		for index = 1, 10 do
			spawn(function()
				local x, y, color = 192 + 140 * cos(108 * index), 170 + 120 * sin(108 * index), hsv(36 * index, 0.6)
				local key = sprite { figure = "door-key", x = 192, y = 130, size = 36, color = color }
				key:set({ x = x, y = y, angle = 540 }, 36, "out")
				sound("item", { x = x, pitch = index - 8 })
				wait(36)
				key:remove()
				firework { x = x, y = y, color = color, radius = 60 }
			end)
			wait(13)
		end
		wait(50)
		view { shake = 5 }
		view({ shake = 0 }, 40)
		firework { x = 192, y = 150, color = "orange", radius = 220 }
	end,
}

return { akari = akari, kagiya = kagiya }
