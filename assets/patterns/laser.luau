--!strict
-- A laser is a chain: three segments are pieces, five hundred are one stroke.
setup { title = "Laser" }

local segments = param("segments", 100, { min = 3, max = 500, whole = true })

every(340, function()
	laser { x = 24, y = 24, angle = 50, speed = 2.5, length = 150, width = 14, segments = segments, color = "cyan" }
end)
