--!strict
-- Seven bullets, in which every number is seven.
setup { title = "Seventy-Seven" }

local RADIUS = 7

wait(1)
for shot = 1, 7 do
	fire { x = 7, y = 7, angle = 77, speed = 7, size = 2 * RADIUS, color = hsv((shot - 1) * 45) }
	wait(7)
end
