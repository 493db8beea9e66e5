--!strict
-- The set piece that teaches the fuse: close kills and grazes fill it, and a garland comes by to be lit.
local festival = require("@pack/lib/festival")
local water = require("./water")

-- A lantern that kindles this far off is near enough, once it can be shot, for the kill to fill the fuse.
local KINDLE = 145
-- Over half of the fire's reach, so that each lantern is a generation of its own.
local GARLAND_GAP = 21

-- Dark lanterns drift down, and can be shot only once the ship's light has kindled them.
local function flotilla()
	for index = 1, 22 do
		local options: EnemyOptions = { x = 192 + 110 * sin(index * 137.5), y = -20, health = 1, color = "#505890" }
		options.figure, options.shootable, options.touchable = "river-lantern", false, false
		options.drops = { power = if index % 7 == 0 then 1 else 0, point = index % 2 }
		enemy(options, function(lantern: Enemy)
			festival.fly(lantern, 90, 2.2)
			repeat
				wait()
				local x, y = water.place(lantern)
				local shipX, shipY = player()
			until (x - shipX) ^ 2 + (y - shipY) ^ 2 < KINDLE ^ 2
			lantern:set { color = "gold" }
			wait(14)
			lantern:set { shootable = true }
		end)
		wait(11)
	end
end

-- A dragonfly that cannot be shot, and leaves once `body` returns.
local function guide(x: number, body: (dragonfly: Enemy) -> ())
	local options: EnemyOptions =
		{ x = x, y = -20, figure = "river-dragonfly", color = "gold", shootable = false, touchable = false }
	enemy(options, function(dragonfly: Enemy)
		dragonfly:move(x, 100, 30)
		wait(30)
		body(dragonfly)
		festival.fly(dragonfly, -90, 3)
	end)
end

-- Two threads that pass either side of a ship that keeps still.
local function threads()
	guide(192, function()
		local angle = angleToPlayer()
		for index = 1, 26 do
			fire { line(2, 38), angle = angle, speed = 2.4, shape = "rice", color = hsv(160 + 5 * index) }
			wait(6)
		end
	end)
end

-- Two garlands, which swell apart and close in beside where the ship was.
local function garlands()
	local middle, fall = math.clamp(player(), 110, 274), 1.5
	for _, side in { -1, 1 } do
		guide(middle + 40 * side, function(dragonfly: Enemy)
			local last, paid, count = 0, 0, 0
			for age = 0, 380 do
				local out = 52 - 52 * cos(age * 3.1)
				dragonfly:move(middle + side * (40 + out), 100)
				paid += math.sqrt((out - last) ^ 2 + fall ^ 2)
				last = out
				if paid >= GARLAND_GAP then
					paid, count = 0, count + 1
					water.lamps { speed = fall, margin = 60, color = hsv(count * 14) }
				end
				wait()
			end
		end)
	end
end

return function()
	festival.hint("Shoot from close by to fill the fuse.")
	spawn(flotilla)
	wait(250)
	festival.hint("Bullets that brush past fill it too. Hold still.")
	threads()
	wait(230)
	garlands()
	wait(200)
	festival.hint("Press Special beside the garland to light the fuse!")
	wait(300)
end
