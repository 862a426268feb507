contacts:
  - {name: Priya, webhook: "http://127.0.0.1:9/priya"}
  - {name: manager, webhook: "http://127.0.0.1:9/orders"}
