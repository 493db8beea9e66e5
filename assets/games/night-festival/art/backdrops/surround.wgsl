// Indigo cloth dyed with overlapping waves (seigaiha), strongest along the bottom.
fn backdrop(at: vec2f) -> vec3f {
    let p = (at - vec2f(0.0, 0.5)) / (scene.unit * 36.0);
    // Fans of radius 1 in rows half a radius apart; each row covers the one above.
    let row = floor(p.y * 2.0);
    let y = p.y - row * 0.5;
    let x = abs(fract(p.x * 0.5 + row * 0.5) * 2.0 - 1.0);
    let front = vec2f(x, y - 1.0);
    let middle = vec2f(1.0 - x, y - 0.5);
    let squared = select(select(x * x + y * y, dot(middle, middle), dot(middle, middle) < 1.0), dot(front, front), dot(front, front) < 1.0);
    let line = saturate(0.5 + (0.07 - abs(fract(sqrt(squared) * 4.0) - 0.9)) * scene.unit / scene.pixel * 9.0);
    let low = saturate(p.y * 0.05 + 0.5);
    let dye = mix(vec3f(0.04, 0.035, 0.1), vec3f(0.1, 0.042, 0.125), low);
    return dye + vec3f(0.075, 0.05, 0.04) * line * (0.08 + low * low * low);
}
