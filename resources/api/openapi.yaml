openapi: 3.1.0
info:
  title: Sluice
  version: "1"
  description: >-
    Post a ZIP of XML, CSV or JSON, and it becomes typed, related tables. The same content is never loaded twice, so any upload can
    safely be repeated. Later releases may add properties to a reply.
security: [{}, {token: []}]
paths:
  /dhw:
    post:
      summary: Load a file
      parameters:
        - name: Prefer
          in: header
          description: With respond-async, the answer comes once the file is safely on disk, with a job to poll.
          schema: {type: string, enum: [respond-async]}
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              properties:
                file: {type: string, format: binary, description: A ZIP of XML or any other file that Sluice loads.}
      responses:
        "201":
          description: It is in the tables, now or from before.
          content: {application/json: {schema: {$ref: "#/components/schemas/Loaded"}}}
        "202":
          description: It is queued. Location names the job.
          content: {application/json: {schema: {$ref: "#/components/schemas/Job"}}}
        "400": {$ref: "#/components/responses/Error", description: There is not exactly one whole part named file.}
        "401": {$ref: "#/components/responses/Error", description: The token is missing or wrong.}
        "403": {$ref: "#/components/responses/Error", description: The Origin or the Host is foreign.}
        "409": {$ref: "#/components/responses/Error", description: The job was cancelled.}
        "413": {$ref: "#/components/responses/Error", description: The upload is past the limit.}
        "415": {$ref: "#/components/responses/Error", description: The body is not multipart/form-data.}
        "422": {$ref: "#/components/responses/Error", description: Nothing in the file can be loaded.}
        "503": {$ref: "#/components/responses/Error", description: The queue is full or the server stops. See Retry-After.}
        default: {$ref: "#/components/responses/Error"}
  /jobs/{id}:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string}}
    get:
      summary: See how a job stands
      responses:
        "200":
          description: The job. The latest 1,000 that have ended are kept, until the server stops.
          content: {application/json: {schema: {$ref: "#/components/schemas/Job"}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Cancel a job
      responses:
        "200":
          description: The job, once it has ended. It may have finished first.
          content: {application/json: {schema: {$ref: "#/components/schemas/Job"}}}
        default: {$ref: "#/components/responses/Error"}
  /loads/{id}/rejects:
    get:
      summary: List the rejects of a load
      parameters:
        - {name: id, in: path, required: true, schema: {type: integer}}
        - {name: after, in: query, description: The id of the last reject that you have., schema: {type: integer}}
      responses:
        "200":
          description: Up to 100 rejects, in input order.
          content: {application/json: {schema: {$ref: "#/components/schemas/Rejects"}}}
        default: {$ref: "#/components/responses/Error"}
  /health:
    get:
      summary: See whether the server is up
      security: []
      responses:
        "200":
          description: It is.
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {enum: [ok]}}}
        default: {$ref: "#/components/responses/Error"}
  /metrics:
    get:
      summary: Metrics for Prometheus
      responses:
        "200":
          description: In its text format.
          content: {text/plain: {schema: {type: string}}}
        default: {$ref: "#/components/responses/Error"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: Needed only where the server is configured with one.}
  responses:
    Error:
      description: What went wrong.
      content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
  schemas:
    Problem:
      type: object
      required: [cause]
      properties:
        cause: {type: string, minLength: 1}
        entry: {type: string}
        line: {type: integer, minimum: 1}
    Loaded:
      type: object
      required: [count, elapsed_time, loaded, rejected, load, already_loaded, failed_entries, tables]
      properties:
        count: {type: integer, minimum: 0, description: "Records found: loaded + rejected."}
        elapsed_time: {type: string, pattern: "^[0-9]+(\\.[0-9])? sec$", examples: [140 sec]}
        loaded: {type: integer, minimum: 0}
        rejected: {type: integer, minimum: 0}
        rejects_url: {type: string, description: "Where to get them, if there are any."}
        load: {type: integer, minimum: 1, description: Its id in sluice_loads.}
        already_loaded: {type: boolean, description: Nothing was added. The figures are those of the earlier load.}
        failed_entries:
          type: array
          description: The first 100 files of the archive that could not be loaded.
          items: {$ref: "#/components/schemas/Problem"}
        tables:
          type: array
          items:
            type: object
            required: [name, rows]
            properties: {name: {type: string}, rows: {type: integer, minimum: 0}}
    Job:
      type: object
      required: [id, url, file, status]
      properties:
        id: {type: string}
        url: {type: string}
        file: {type: string}
        status: {enum: [queued, running, done, failed, cancelled]}
        count: {type: integer, minimum: 0, description: "Records found so far, while it runs."}
        fraction: {type: number, minimum: 0, maximum: 1}
        result: {$ref: "#/components/schemas/Loaded"}
        error: {$ref: "#/components/schemas/Problem"}
    Rejects:
      type: object
      required: [rejects]
      properties:
        next: {type: string, description: "The next page, if there is one."}
        rejects:
          type: array
          items:
            type: object
            required: [id, entry, line, reason, raw, bytes, resolved]
            properties:
              id: {type: integer}
              entry: {type: string}
              line: {type: integer}
              reason: {type: string}
              raw: {type: string, description: "Its first 16 KB, with U+FFFD for bytes that are not UTF-8."}
              bytes: {type: integer}
              resolved: {type: boolean}
