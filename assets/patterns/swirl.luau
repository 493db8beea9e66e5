--!strict
-- Spirals of straight bullets: only the direction of fire turns.
setup { title = "Swirl" }

local ways = param("ways", "eight", { "down", "vertical", "horizontal", "four", "eight" })
local step = param("step", 1, { min = -360, max = 360 })
local front = param("front", "round", { "round", "square" })
local speed = param("speed", 2, { min = 0.1, max = 100 })
local scaleX = param("scaleX", 1, { min = -10, max = 10 })
local scaleY = param("scaleY", 1, { min = -10, max = 10 })
local interval = param("interval", 4, { min = 1, max = 600, whole = true })

local COUNTS: { [string]: number } = { down = 1, vertical = 2, horizontal = 2, four = 4, eight = 8 }
local square = ways == "eight" and front == "square"
local first = if square then 45 elseif ways == "horizontal" then 0 else 90

local width, height = field()
wait(1)
every(interval, function(shot: number)
	fire {
		if square then polygon(4, 2) else ring(COUNTS[ways]),
		x = width / 2,
		y = height / 2,
		angle = first + (shot - 1) * step,
		speed = if square then speed * math.sqrt(2) else speed,
		scaleX = scaleX,
		scaleY = scaleY,
		shape = "pellet",
		color = hsv(shot * 6),
	}
end)
