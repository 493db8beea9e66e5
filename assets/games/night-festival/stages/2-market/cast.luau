--!strict
-- The market's midboss and boss, and how each comes and goes.
local festival = require("@pack/lib/festival")
local talk = require("./talk")

local PAPERS = { "violet", "pink", "teal", "gold" }

-- Opens a parasol at (x, y), and after `frames` lets the wind have it.
local function parasol(index: number, x: number, y: number, frames: number)
	local paper = sprite { figure = "open-parasol", x = x, y = y, size = 0, color = PAPERS[index % #PAPERS + 1] }
	paper:set({ size = 64 + index % 3 * 16, angle = 120 }, 16, "out")
	sound("paddle", { x = x, pitch = index - 6 })
	wait(frames)
	paper:set({ x = x + 260, y = y - 300, angle = 520, opacity = 0 }, 60, "in")
	wait(60)
	paper:remove()
end

local janome: festival.Boss = {
	name = "Janome, the Parasol Seller",
	figure = "parasol",
	color = "violet",
	backdrop = "market-roofs",
	stage = 2,
	cards = "janome-cards",
	-- Her whole stock opens, and she sways down through it.
	enter = function(boss: Enemy)
		for index = 1, 12 do
			spawn(parasol, index, 32 * index - 16, 120 + 55 * sin(index * 137), 90)
			wait(4)
		end
		for step, x in { 262, 142, 192 } do
			boss:move(x, 112 - 42 * (3 - step), 36)
			wait(36)
		end
	end,
	-- A gust spins the stock away, and then her.
	fall = function(boss: Enemy)
		view({ angle = 3 }, 70)
		for index = 1, 14 do
			local x, y = 192 + 7 * index * cos(50 * index), 150 + 4 * index * sin(50 * index)
			boss:move(x, y, 7)
			spawn(parasol, index, x, y, 16)
			wait(7)
		end
		boss:move(330, 40, 35)
		view({ angle = 0 }, 35)
		wait(35)
	end,
}

-- One stroke of the drum, `weight` from 0 to 1.
local function thump(x: number, y: number, weight: number)
	local shock = sprite { figure = "wave", x = x, y = y, size = 40, color = "gold", glow = 1 }
	shock:set({ size = 120 + 500 * weight }, 30, "out")
	shock:remove(30)
	sound("enemy-down", { x = x, pitch = -4 - 8 * weight })
	view { shake = 8 * weight }
	view({ shake = 0 }, 18)
end

-- The place of one of the eight small drums that attend him.
local function seat(index: number): (number, number)
	return 192 + 135 * cos(45 * index), 125 + 80 * sin(45 * index)
end

local dondoko: festival.Boss = {
	name = "Dondoko, King of the Stalls",
	figure = "drum",
	color = "red",
	backdrop = "market-square",
	music = "dondoko",
	stage = 2,
	cards = "dondoko-cards",
	before = talk.before,
	after = talk.after,
	-- Small drums beat up a roll, and he lands on the last stroke.
	enter = function(boss: Enemy)
		local drums: { Sprite } = {}
		for index = 1, 8 do
			local x, y = seat(index * 3)
			drums[index] = sprite { figure = "drum-part", x = x, y = y, size = 90, color = "orange" }
			drums[index]:set({ size = 40, angle = 180 }, 10, "out")
			thump(x, y, 0.2)
			wait(26 - 2.5 * index)
		end
		boss:move(192, 134, 12)
		wait(12)
		thump(192, 134, 1)
		for index, drum in drums do
			local x, y = seat(index * 3)
			firework { x = x, y = y, color = "gold", radius = 50 }
			drum:set({ x = 192, y = 112, angle = 540, size = 0 }, 40, "in")
			drum:remove(40)
		end
		boss:move(192, 112, 40)
		wait(50)
	end,
	-- His roll runs down as he bounces, and the night's takings fly out of him.
	fall = function(boss: Enemy)
		for index = 1, 8 do
			local x, y = seat(index * 3)
			x, y = (x + 192) / 2, y + 30
			boss:move(x, y, 8 + 3 * index)
			wait(8 + 3 * index)
			thump(x, y, index / 8)
			firework { x = x, y = y, color = PAPERS[index % #PAPERS + 1], radius = 40 + 10 * index }
			for _ = 1, 4 + index do
				local coin = sprite { figure = "gold-coin", x = x, y = y, size = 14, color = "gold" }
				coin:set({ x = x + random(-170, 170), y = y + random(-120, 90), angle = random(-600, 600) }, 50, "out")
				coin:remove(50)
			end
		end
		wait(25)
	end,
}

return { janome = janome, dondoko = dondoko }
