--!strict
-- A starter pattern. Save this file, and the lab shows the change at the same frame.
setup { title = "New Pattern" }

-- Each parameter becomes a slider or a choice in the lab.
local petals = param("petals", 12, { min = 3, max = 40, whole = true })
local speed = param("speed", 1.6, { min = 0.5, max = 5 })
local curl = param("curl", 0.6, { min = -2, max = 2 })
local color = param("color", "violet", { "violet", "blue", "orange" })

-- A turning flower. Angles are degrees, clockwise from the right; times are frames, 60 a second.
every(10, function(round: number)
	fire { ring(petals), angle = round * 7, speed = speed, shape = "rice", color = color, motion = motion:turn(curl, 90) }
end)

-- An aimed fan, which is faster at a higher difficulty.
every(90, function()
	fire { fan(5, 12), aim = true, speed = ranked(2, 3.5), color = "red" }
end)
