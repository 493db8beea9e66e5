--!strict
-- Straight streams from the centre, in one to eight directions.
setup { title = "Line" }

local ways = param("ways", "eight", { "down", "vertical", "horizontal", "four", "eight" })
local front = param("front", "round", { "round", "square" })
local speed = param("speed", 3, { min = 0.1, max = 100 })
local scaleX = param("scaleX", 1, { min = -10, max = 10 })
local scaleY = param("scaleY", 1, { min = -10, max = 10 })
local interval = param("interval", 10, { min = 1, max = 600, whole = true })

local COUNTS: { [string]: number } = { down = 1, vertical = 2, horizontal = 2, four = 4, eight = 8 }
local formation, angle = ring(COUNTS[ways]), if ways == "horizontal" then 0 else 90
if ways == "eight" and front == "square" then
	-- A polygon leads with a corner, and a square's corners are √2 times as far out as its sides.
	formation, angle, speed = polygon(4, 2), 45, speed * math.sqrt(2)
end

local width, height = field()
wait(1)
every(interval, function(shot: number)
	fire {
		formation,
		x = width / 2,
		y = height / 2,
		angle = angle,
		speed = speed,
		scaleX = scaleX,
		scaleY = scaleY,
		color = hsv(shot * 20),
	}
end)
