#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in float size; // in metres; below zero for a voxel placed by hand
layout(location = 2) in float leads;
uniform mat4 camera, model;
uniform vec3 eye, idle, leading;
uniform float pixels, ring;
flat out vec3 colour;
flat out float outlined;

void main() {
    vec3 place = (model * vec4(position, 1)).xyz;
    float away = length(eye - place);
    float across = abs(size) * pixels / away;
    outlined = size < 0 ? 1 : 0;
    gl_PointSize = ring > 0 ? 22 : size < 0 ? clamp(across, 9, 16) : clamp(across * mix(0.34, 0.62, leads), 1, 12);
    colour = mix(idle, leading, leads);
    // Drawn a little nearer than it is, or the surface that it lies on would cut it in half.
    gl_Position = camera * vec4(mix(place, eye, 0.002 + gl_PointSize / pixels), 1);
}
