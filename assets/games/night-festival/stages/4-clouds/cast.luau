--!strict
-- The sky's midboss and boss.
local festival = require("@pack/lib/festival")
local talk = require("./talk")

local function ripple(x: number, y: number, color: string)
	local front = sprite { figure = "wave", x = x, y = y, size = 40, color = color, glow = 1 }
	front:set({ size = 460 }, 45, "out")
	front:remove(45)
end

-- Cranes fly in to (x, y) from all around, or with a `way` of 1 away from it.
local function flock(x: number, y: number, way: number)
	for index = 1, 28 do
		local angle = index * 137.5
		local near: SpriteOptions = { x = x, y = y, size = 14 }
		local far: SpriteOptions = { x = x + 300 * cos(angle), y = y + 300 * sin(angle), size = 46 }
		local crane = sprite { figure = "folded-crane", angle = angle + 90 - 90 * way, color = hsv(angle, 0.6) }
		crane:set(if way == 1 then near else far)
		crane:set(if way == 1 then far else near, 60)
		spawn(function()
			wait(48)
			crane:remove(12)
		end)
		wait(2)
	end
end

local oriha: festival.Boss = {
	name = "Oriha, the Thousandth Crane",
	figure = "crane",
	color = "cyan",
	backdrop = "clouds",
	stage = 4,
	cards = "oriha-cards",
	-- The other cranes gather at a sheet of paper, which folds itself into her.
	enter = function(crane: Enemy)
		local sheet = sprite { figure = "fold-sheet", x = 100, y = -80, width = 110, height = 110, angle = -160 }
		sheet:set({ x = 192, y = 112, angle = 45 }, 56, "out")
		flock(192, 112, -1)
		for fold, size in { { 55, 110 }, { 55, 55 }, { 28, 55 }, { 28, 28 } } do
			sheet:set({ width = size[1], height = size[2] }, 9)
			sound("paddle", { pitch = 3 * fold })
			wait(15)
		end
		sheet:remove()
		crane:move(192, 112)
		ripple(192, 112, "cyan")
		firework { x = 192, y = 112, color = "cyan", radius = 110 }
		wait(40)
	end,
	-- She comes unfolded, and the wind takes the sheet.
	fall = function(crane: Enemy)
		local x, y = crane:position()
		assert(x and y, "it has gone")
		crane:defeat()
		local sheet = sprite { figure = "fold-sheet", x = x, y = y, size = 20, angle = 45 }
		sheet:set({ size = 110, angle = 0 }, 40, "out")
		flock(x, y, 1)
		for sway = 1, 3 do
			local way = if sway == 2 then -1 else 1
			sheet:set({ x = x + 40 * way, y = y + 30 * sway, angle = -24 * way, size = 110 - 26 * sway }, 28)
			sound("paddle", { pitch = 9 - 4 * sway })
			wait(24)
		end
		sheet:remove(30)
	end,
}

local mochizuki: festival.Boss = {
	name = "Mochizuki, Hare of the Full Moon",
	figure = "moon",
	color = "blue",
	backdrop = "clouds-moon",
	music = "mochizuki",
	stage = 4,
	cards = "mochizuki-cards",
	before = talk.before,
	after = talk.after,
	-- The moon rises behind clouds, they part like curtains, and she steps out of it.
	enter = function(hare: Enemy)
		local moon = sprite { figure = "moon-paper", x = 192, y = 200, size = 90, opacity = 0 }
		moon:set({ y = 112, size = 190, opacity = 1 }, 110)
		for index = 1, 6 do
			local side = index % 2 * 2 - 1
			local bank = sprite { figure = "cloud-bank", x = 192 + 50 * side, y = 40 + 28 * index, size = 280 }
			bank:set { opacity = 0 }
			bank:set({ opacity = 1 }, 20)
			spawn(function()
				wait(24 + 6 * index)
				sound("item", { pitch = 2 * index - 12 })
				bank:set({ x = 192 + 340 * side }, 80, "in")
				wait(70)
				bank:remove(10)
			end)
		end
		view({ zoom = 1.12 }, 140)
		wait(150)
		hare:move(192, 112)
		moon:set({ size = 320 }, 30, "out")
		moon:remove(30)
		view({ zoom = 1 }, 24, "out")
		sound("phase-start", { pitch = -5 })
		ripple(192, 112, "gold")
		wait(50)
	end,
	-- The moon wanes to a sliver a night at a time, as her hares bolt.
	fall = function(hare: Enemy)
		hare:move(192, 130, 30)
		wait(30)
		hare:remove()
		ripple(192, 130, "gold")
		local moon = sprite { figure = "moon-paper", x = 192, y = 130, size = 150 }
		local shadow = sprite { figure = "disc", x = 300, y = 110, size = 150, color = 0x14122a, opacity = 0 }
		for night = 1, 8 do
			local angle = 45 * night + 20
			local x, y = 192 + 130 * cos(angle), 130 + 100 * sin(angle)
			shadow:set({ x = 300 - 12 * night, y = 110 + 2 * night, opacity = 1 }, 12)
			local runaway = sprite { figure = "moon-hare", x = 192, y = 130, size = 34, color = "pink" }
			runaway:set({ x = x, y = y, angle = 360 }, 40, "out")
			runaway:remove(60)
			firework { x = x, y = y, color = if night % 2 == 0 then "gold" else "blue", radius = 50 }
			sound("item", { pitch = 4 - 2 * night })
			wait(16)
		end
		wait(24)
		sound("boss-down")
		firework { x = 192, y = 130, color = "gold", radius = 200 }
		moon:remove(20)
		shadow:remove(30)
	end,
}

return { oriha = oriha, mochizuki = mochizuki }
