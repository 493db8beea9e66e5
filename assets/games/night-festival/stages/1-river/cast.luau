--!strict
-- The river's midboss and boss.
local festival = require("@pack/lib/festival")
local talk = require("./talk")
local water = require("./water")

local function lantern(x: number, y: number, size: number): Sprite
	return sprite { figure = "river-lantern", x = x, y = y, size = size, color = "gold" }
end

-- Lanterns light one by one along a spiral, and gather into her.
local function kindle(boss: Enemy)
	local lanterns = {}
	for index = 1, 12 do
		local x, y = 192 + (170 - 8 * index) * cos(50 * index), 140 + (120 - 5 * index) * sin(50 * index)
		lanterns[index] = lantern(x, y, 0)
		lanterns[index]:set({ size = 30 }, 12, "out")
		sound("item", { x = x, pitch = index - 6 })
		wait(6)
	end
	for _, each in lanterns do
		each:set({ x = 192, y = 112, size = 12 }, 45, "in")
		each:remove(70)
	end
	boss:move(192, 112, 45)
	wait(45)
	firework { x = 192, y = 112, color = "gold", radius = 120 }
	water.ripple(192, 112, 420, "gold")
	wait(30)
end

-- She gutters, and is left as one small lantern that floats on downstream.
local function gutter(boss: Enemy)
	local x, y = water.place(boss)
	for flicker = 1, 8 do
		boss:set { color = if flicker % 2 == 0 then "gold" else "#505890" }
		water.ripple(x, y, 30 * flicker, "gold")
		sound("item", { x = x, pitch = -flicker })
		wait(17 - flicker)
	end
	local left = lantern(x, y, 40)
	left:set({ x = 192, y = 278, size = 6 }, 130, "out")
	left:remove(150)
	firework { x = x, y = y, color = "gold", radius = 110 }
	wait(20)
end

-- Pads spread in a ring, and a great lotus opens among them with her at its heart.
local function unfold(boss: Enemy)
	local parts = {}
	for index = 1, 8 do
		local x, y = 192 + 112 * cos(45 * index), 112 + 112 * sin(45 * index)
		parts[index] = sprite { figure = "river-pad", x = x, y = y, size = 0, layer = "backdrop" }
		parts[index]:set({ size = 76, angle = 45 * index }, 40, "out")
		water.ripple(x, y, 150, "teal")
		sound("item", { x = x, pitch = 2 * index - 12 })
		wait(9)
	end
	local flower = sprite { figure = "river-bloom", x = 192, y = 112, size = 0, layer = "bullets" }
	flower:set({ size = 230, angle = 135 }, 70, "out")
	table.insert(parts, flower)
	sound("prize")
	wait(60)
	boss:move(192, 112)
	firework { x = 192, y = 112, color = "pink", radius = 150 }
	water.ripple(192, 112, 600, "pink")
	for _, part in parts do
		part:remove(60)
	end
	wait(65)
end

-- The lotus closes over her, and the lanterns that she held go on to the sea.
local function letGo(boss: Enemy)
	local x, y = water.place(boss)
	local flower = sprite { figure = "river-bloom", x = x, y = y, size = 340, opacity = 0, layer = "bullets" }
	flower:set({ size = 90, angle = -180, opacity = 1 }, 80)
	view({ zoom = 1.08 }, 80)
	for beat = 1, 4 do
		water.ripple(x, y, 300, "pink")
		sound("item", { x = x, pitch = -3 * beat })
		wait(20)
	end
	boss:defeat()
	flower:set({ size = 300 }, 30, "out")
	flower:remove(30)
	view({ zoom = 1 }, 30, "out")
	for index = 1, 30 do
		local freed, toX = lantern(x, y, 26), 192 + 190 * sin(137.5 * index)
		freed:set({ x = toX, y = random(330, 520), size = 44 }, 170, "out")
		freed:remove(170)
		if index % 6 == 0 then
			firework { x = toX, y = random(50, 200), color = "pink", radius = 80 }
		end
		wait(4)
	end
end

local bonbori: festival.Boss = {
	name = "Bonbori, First Lantern Afloat",
	figure = "lantern",
	color = "gold",
	backdrop = "river",
	stage = 1,
	cards = "river-lantern-cards",
	enter = kindle,
	fall = gutter,
}

local hasu: festival.Boss = {
	name = "Hasu, Lady of the Shallows",
	figure = "lotus",
	color = "pink",
	backdrop = "river-shallows",
	music = "hasu",
	stage = 1,
	cards = "river-lotus-cards",
	before = talk.before,
	after = talk.after,
	enter = unfold,
	fall = letGo,
}

return { bonbori = bonbori, hasu = hasu }
