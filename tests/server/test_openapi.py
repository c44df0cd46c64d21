import json
import os
import subprocess

import pytest
import schemathesis

from plyproof import encode_review
from plyproof.bridge.sharing import prepare_disagreement
from plyproof_server.openapi import document
from tests.server.harness import PLYPROOF
from tests.support.recorded import recorded_review

REVIEW = recorded_review("scholars-mate")


def test_the_document_describes_every_route_of_the_api(api):
    routes = {
        (route.path_format, method.lower())
        for route in api.app.routes
        for method in route.methods - {"OPTIONS", "HEAD"}
        if route.path.startswith(("/api", "/health"))
    }
    paths = api.get("/schema/openapi.json").json()["paths"]
    assert routes == {(path, key) for path in paths for key in paths[path] if key != "parameters"}


def test_replies_to_real_reviews_follow_the_document(api):
    """No generator would hit on a review that passes the checks."""
    schema = schemathesis.openapi.from_dict(document())

    def call(method, path, expected, url=None, **options):
        reply = api.request(method, url or path, **options)
        assert reply.status_code == expected
        schema[path][method].validate_response(reply)
        return reply

    receipt = call("POST", "/api/reviews", 201, json=json.loads(encode_review(REVIEW))).json()
    url, token = f"/api/reviews/{receipt['id']}", receipt["delete_token"]
    call("GET", "/api/reviews/{id}", 200, url)
    call("DELETE", "/api/reviews/{id}", 403, url, headers={"Authorization": "Bearer wrong"})
    call("DELETE", "/api/reviews/{id}", 204, url, headers={"Authorization": f"Bearer {token}"})
    dispute = json.loads(prepare_disagreement(REVIEW, 6, "good", ""))
    call("POST", "/api/disagreements", 201, json=dispute)


@pytest.mark.thorough
def test_schemathesis_finds_no_failure_and_no_departure(launch, tmp_path):
    server = launch("serve", "--port", "0", "--database", f"sqlite:///{tmp_path}/db")
    # Random bodies are slow to make, so they run only on request.
    examples = os.environ.get("PLYPROOF_TEST_EXAMPLES")
    options = {
        "--seed": "1",
        "--max-examples": examples or "1",
        "--phases": "coverage,fuzzing,stateful" if examples else "coverage",
        "--header": "Authorization: Bearer some-token",
        "--checks": "all",
        # A body that fits the schema is seldom a legal game, so a refusal is right.
        "--exclude-checks": "positive_data_acceptance",
        "--suppress-health-check": "all",
        "--request-timeout": "240",
        "--generation-database": "none",
    }
    command = [PLYPROOF.with_name("schemathesis"), "run", f"{server.address}schema/openapi.json"]
    command += [f"{name}={value}" for name, value in options.items()]
    env = os.environ | {"NO_PROXY": "127.0.0.1"}
    run = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    statuses = {entry["status"] for entry in server.events("request")}
    assert {200, 400, 401, 404, 422} <= statuses
    assert max(statuses) < 500
