"""The rigid bodies. This module alone imports Rapier, and only workers import this module."""

from math import sqrt
from typing import Any

import rapier3d as rapier

from engine.jenga.geometry import HEIGHT, LENGTH, STEP_RATE, WIDTH, Pose, Poses

STEP = 1 / STEP_RATE
"""Simulated seconds."""

# Physics units in a millimetre. At the real scale the solver lets the tower sink by 33 mm.
_SCALE = 0.04
_GRAVITY = 9.81
_SUBSTEPS = 8
_WARM_UP_STEPS, _WARM_UP_PASSES = 2, 16
_FRICTION = 0.4
_DAMPING = 0.2
_AXIS = rapier.JointAxis
_GUIDES = (
    (_AXIS.LIN_Y, 0.3),
    (_AXIS.LIN_Z, 1),
    (_AXIS.ANG_X, 0.3),
    (_AXIS.ANG_Y, 1),
    (_AXIS.ANG_Z, 0.3),
)
"""How firmly the hand keeps a block straight, in blocks' weights."""
_STIFF = 1e4


def _isometry(pose: Pose) -> Any:
    x, y, z, i, j, k, w = pose
    norm = sqrt(i * i + j * j + k * k + w * w)
    rotation = rapier.Rotation3(w / norm, i / norm, j / norm, k / norm)
    return rapier.Isometry3((x * _SCALE, y * _SCALE, z * _SCALE), rotation)


class World:
    def __init__(self, poses: Poses, thin: dict[int, float]) -> None:
        self._world = rapier.PhysicsWorld(gravity=(0, -_GRAVITY, 0))
        settings = self._world.integration_parameters
        settings.dt = STEP
        settings.num_solver_iterations = _SUBSTEPS
        settings.friction_model = rapier.FrictionModel.COULOMB
        settings.friction_in_bias_pass = False
        settings.max_ccd_substeps = 0
        settings.contact_softness = rapier.SpringCoefficients(60, 10)
        settings.static_contact_softness = rapier.SpringCoefficients(60, 10)
        settings.normalized_allowed_linear_error = 0.0002
        settings.normalized_prediction_distance = 0.04
        settings.contact_recycling = True
        settings.normalized_contact_recycle_distance = 0.004
        self._world.set_num_threads(1)
        floor = rapier.Collider.cuboid(200, 2, 200).translation((0, -2, 0)).friction(1)
        self._floor = self._world.add_body(rapier.RigidBody.fixed(), [floor])
        self._thin = thin
        self._handles: dict[int, Any] = {}
        self._bodies: dict[int, Any] = {}
        self._hand: Any = None
        for block, pose in poses.items():
            self.add(block, pose)

    def add(self, block: int, pose: Pose) -> None:
        thin = self._thin.get(block, 0)
        size = (side * _SCALE / 2 for side in (LENGTH, HEIGHT - thin, WIDTH))
        shape = rapier.Collider.cuboid(*size).translation((0, -thin * _SCALE / 2, 0))
        body = rapier.RigidBody.dynamic().position(_isometry(pose)).can_sleep(False)
        body = body.linear_damping(_DAMPING).angular_damping(_DAMPING)
        self._handles[block] = self._world.add_body(body, [shape.mass(1).friction(_FRICTION)])
        self._bodies[block] = self._world.rigid_bodies[self._handles[block]]

    def remove(self, block: int) -> None:
        del self._bodies[block]
        self._world.remove_body(self._handles.pop(block))

    def warm_up(self) -> None:
        """Solves the first steps more precisely: without known contact forces, blocks slip."""
        settings = self._world.integration_parameters
        settings.num_internal_pgs_iterations = _WARM_UP_PASSES
        for _ in range(_WARM_UP_STEPS):
            self._world.step()
        settings.num_internal_pgs_iterations = 1

    def step(self) -> None:
        self._world.step()

    def pose(self, block: int) -> Pose:
        body = self._bodies[block]
        x, y, z = body.translation.to_tuple()
        turn = body.rotation
        return Pose(x / _SCALE, y / _SCALE, z / _SCALE, turn.i, turn.j, turn.k, turn.w)

    def poses(self) -> Poses:
        return {block: self.pose(block) for block in self._bodies}

    def grip(self, block: int) -> None:
        """Attaches the hand: a joint with no locked axis, whose motors drive the block."""
        pose = self.pose(block)
        joint = rapier.GenericJoint()
        joint.local_frame1 = _isometry(Pose.level(pose.x, pose.y, pose.z, pose.yaw))
        for axis, force in _GUIDES:
            joint.set_motor_velocity(axis, 0, _STIFF)
            joint.set_motor_max_force(axis, force * _GRAVITY)
        self._hand = self._world.impulse_joints.insert(self._floor, self._handles[block], joint)

    def push(self, speed: float, force: float) -> None:
        """Drives the block lengthwise, in mm a simulated second, with at most `force` weights."""
        joint = self._world.impulse_joints[self._hand].data
        joint.set_motor_velocity(_AXIS.LIN_X, speed * _SCALE, _STIFF)
        joint.set_motor_max_force(_AXIS.LIN_X, force * _GRAVITY)

    def effort(self) -> float:
        """The force of the last step's push, in blocks' weights."""
        motor = self._world.impulse_joints[self._hand].data.motor(_AXIS.LIN_X)
        return abs(motor.impulse) * _SUBSTEPS / STEP / _GRAVITY if motor else 0

    def carry(self, block: int, carried: bool) -> None:
        """Lets the hand bear the weight of a block that is far out."""
        self._bodies[block].gravity_scale = 0 if carried else 1

    def let_go(self) -> None:
        self._world.impulse_joints.remove(self._hand)
