SwaggerUIBundle({url: "openapi.yaml", dom_id: "#console", validatorUrl: null, tryItOutEnabled: true});
